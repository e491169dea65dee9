package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.judge.Recheck;
import dev.tare.core.model.Result;
import dev.tare.formats.read.ResultReader;
import java.nio.file.Files;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class ShardSuiteTest extends GitSandbox {
    private static final String TWO = """
            [benchmark.a]
            commands = ["true"]
            runs = 1
            [benchmark.b]
            commands = ["true"]
            runs = 1
            """;

    @Test
    void mergesShardsFromDifferentFoldersIntoOneResult() throws Exception {
        commit("""
                [benchmark.plain]
                commands = ["true"]
                runs = 2
                [benchmark."<gated>"]
                commands = ["true", "false"]
                ignore-failure = true
                runs = 2
                fail-if-slower = "5%"
                [benchmark.paired]
                commands = ["true", "true"]
                runs = 8
                """);
        succeed("git clone -q repo other && mkdir out");
        assertThat(tareIn("repo", "suite", "--list", "--shard", "1/2").out().lines())
                .extracting(line -> line.replaceFirst(" .*", ""))
                .containsExactly("plain", "paired");
        assertThat(shard("repo", "1/2", "one").status()).isZero();
        assertThat(shard("other", "2/2", "two").status()).isEqualTo(3);
        write("out/notes.json", "{}");
        write(
                "two.json",
                "\ufeff" + Files.readString(folder.resolve("two.json")).replace("\n", "\r\n"));
        succeed("mv one.json two.json out");

        Ran ran = tare("merge", "out", "--export-markdown", "page.md", "--export-html", "page.html");
        assertThat(ran.status()).as(ran.err()).isEqualTo(3);
        assertThat(ran.out()).contains("== <gated>, shard 2/2", "<gated>: Gate failed", "paired: measured");
        JsonNode merged = json(ran.lastLine());
        assertThat(texts(merged.at("/suite/entries"), "/name")).containsExactly("plain", "<gated>", "paired");
        assertThat(texts(merged.at("/suite/entries"), "/environment/shard/index"))
                .containsExactly("1", "2", "1");
        assertThat(texts(merged.at("/suite/shards"), "/kernel")).hasSize(2).doesNotContain("");
        String place = "2/2 on host " + merged.at("/suite/shards/1/shard/host").asString();
        assertThat(folder.resolve("page.md")).content().contains("a gate or a claim failed", place);
        assertThat(folder.resolve("page.html")).content().contains(place).doesNotContain("<gated>");
        Result whole = ResultReader.read(folder.resolve(ran.lastLine()));
        assertThat(Recheck.of(whole).comparisons())
                .isEqualTo(whole.comparisons())
                .hasSize(1);
        assertThat(tare("report", ran.lastLine(), "-o", "-").out()).contains(place);
        assertThat(tare("compare", ran.lastLine(), ran.lastLine()).status()).isZero();
        refused("already merged", ran.lastLine());

        // The gates decide, and not what a shard says of them.
        write(
                "out/two.json",
                Files.readString(folder.resolve("out/two.json")).replaceAll("(\"exit_status\": ?)3", "$10"));
        assertThat(folder.resolve("out/two.json")).content().doesNotContainPattern("exit_status\": ?3");
        assertThat(tare("merge", "out", "--no-save").status()).isEqualTo(3);
    }

    @Test
    void whatAnEarlierShardBuiltDoesNotKeepTheNextFromMerging() throws Exception {
        commit(TWO.replace("runs = 1", "runs = 1\nbuild = 'echo 1 >unignored'"));
        shard("repo", "1/2", "one");
        shard("repo", "2/2", "two");
        Ran ran = tare("merge", "one.json", "two.json", "--json", "--no-save");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(texts(ran.json().get("caveats"), "")).anyMatch(note -> note.startsWith("Untracked files changed"));
    }

    @Test
    void anIdleShardAndOneThatCouldNotStartBothCount() throws Exception {
        commit(TWO + "build = 'false'\n");
        // What the earlier shards leave in the tree is no change to it.
        assertThat(tareIn("repo", "suite", "--shard", "1/3", "--out", "out").status())
                .isZero();
        assertThat(tareIn("repo", "suite", "--shard", "2/3", "--out", "out").status())
                .isEqualTo(1);
        Ran idle = tareIn("repo", "suite", "--shard", "3/3", "--out", "out", "--export-html", "idle.html");
        assertThat(idle.status()).as(idle.err()).isZero();
        assertThat(idle.out()).contains("nothing to measure");

        Ran ran = tare("merge", "repo/out", "--json", "--no-save");
        assertThat(ran.status()).as(ran.err()).isEqualTo(1);
        assertThat(texts(ran.json().get("benchmarks"), "/status")).containsExactly("ok", "failed");
        assertThat(ran.json().at("/suite/shards")).hasSize(3);
        assertThat(ran.json().at("/environment/dirty").asBoolean()).isFalse();
    }

    @Test
    void refusesWhateverIsNotOneWholeRun() throws Exception {
        commit(TWO);
        succeed("cd repo && git branch base");
        shard("repo", "1/2", "one", "--against", "base");
        shard("repo", "2/2", "two", "--against", "base");
        assertThat(tare("merge", "two.json", "one.json", "--no-save").status()).isZero();

        refused("shard 2/2 is missing from one.json", "one.json");
        succeed("cp two.json copy.json && head -c 900 two.json >cut.json");
        refused("shard 2/2 is repeated: two.json and copy.json", "one.json", "two.json", "copy.json");
        refused("cut.json: ", "one.json", "cut.json");
        succeed("cat two.json two.json >appended.json");
        refused("a second document begins", "one.json", "appended.json");
        refusedOnceEdited(
                "different untracked files",
                two -> stamp(two).put("host", "other").put("untracked_sha256", "1"));
        refused("--export-html would overwrite two.json", "one.json", "two.json", "--export-html=two.json");
        refusedOnceEdited(
                "N = 2 in one.json and N = 3 in edited.json", two -> stamp(two).put("count", 3));
        refusedOnceEdited(
                "edited.json: it is no shard",
                two -> two.withObject("/environment").remove("shard"));
        refusedOnceEdited(
                "different versions of tare",
                two -> two.withObject("/environment").put("tare_version", "0"));
        refusedOnceEdited(
                "edited.json: its verdicts are not",
                two -> two.withObject("/comparisons/0").put("verdict", "better"));
        refusedOnceEdited("a shard is partial: 'b'", two -> {
            ((ArrayNode) two.at("/suite/entries")).removeAll();
            two.putArray("benchmarks");
            two.putArray("comparisons");
        });
        refusedOnceEdited(
                "shard 2/2 was interrupted: edited.json", two -> stamp(two).put("interrupted", true));
        Ran replaced = tare("merge", "one.json", "edited.json", "two.json", "--no-save");
        assertThat(replaced.status()).isZero();
        assertThat(replaced.err()).contains("edited.json was interrupted");

        refusedAfter("options or declarations", "true");
        refusedAfter("uncommitted changes", "echo >>tare.toml", "--against", "base");
        refusedAfter(
                "commits for 'base'", "git checkout -q tare.toml && git branch -f base HEAD~", "--against", "base");
        refusedAfter("different commits: ", "git commit -q --allow-empty -m later", "--against", "base");
        refused("name the files of one run", "one.json", "two.json", "later.json");
        assertThat(folder.resolve(".artifacts")).doesNotExist();
    }

    private void commit(String declarations) throws Exception {
        write("repo/tare.toml", declarations);
        succeed("cd repo && git add . && git commit -qm declare");
    }

    private Ran shard(String checkout, String shard, String name, String... more) throws Exception {
        Ran ran = tareIn(
                checkout,
                Stream.concat(Stream.of("suite", "--shard", shard, "--json", "--no-save"), Stream.of(more))
                        .toArray(String[]::new));
        write(name + ".json", ran.out());
        return ran;
    }

    private void refusedAfter(String why, String change, String... options) throws Exception {
        succeed("cd repo && " + change);
        shard("repo", "2/2", "later", options);
        assertThat(refused(why, "one.json", "later.json")).contains("one.json", "later.json");
    }

    private void refusedOnceEdited(String why, Consumer<ObjectNode> edit) throws Exception {
        ObjectNode two = (ObjectNode) json("two.json");
        edit.accept(two);
        write("edited.json", two.toString());
        refused(why, "one.json", "edited.json");
    }

    private String refused(String why, String... files) throws Exception {
        Ran ran = tare(Stream.concat(Stream.of("merge"), Stream.of(files)).toArray(String[]::new));
        String message = ran.err().replaceAll("\\s+", " ");
        assertThat(message).contains(why);
        assertThat(ran.status()).isEqualTo(2);
        return message;
    }

    private static ObjectNode stamp(ObjectNode result) {
        return result.withObject("/environment/shard");
    }
}
