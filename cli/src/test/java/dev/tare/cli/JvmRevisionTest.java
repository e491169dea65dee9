package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class JvmRevisionTest extends GitSandbox {
    @Test
    void eachSideRunsItsOwnSource() throws Exception {
        write(
                "repo/Bench.java",
                "public class Bench { @org.openjdk.jmh.annotations.Benchmark public void work() { throw new Error(Helper.NAME); } }");
        write("repo/Helper.java", "class Helper { static final String NAME = \"committed\"; }");
        succeed("cd repo && git add . && git commit -qm second && sed -i s/committed/edited/ Helper.java");
        JsonNode result = tareIn("repo", "jvm", "--against", "main", "Bench.java", "--smoke", "--json")
                .json();
        assertThat(texts(result.get("benchmarks"), "/variant")).containsExactly("main", "working tree");
        assertThat(result.at("/benchmarks/0/reason").asString()).contains("Error: committed");
        assertThat(result.at("/benchmarks/1/reason").asString()).contains("Error: edited");
        assertThat(result.at("/sources/0/facts/commit").asString()).isEqualTo(succeed("git -C repo rev-parse HEAD"));
        assertThat(texts(result.get("sources"), "/facts/sha256 Bench.java")).doesNotHaveDuplicates();
        Ran shared = tareIn(
                "repo",
                "jvm",
                "--against",
                "main",
                folder.resolve("repo/Bench.java").toString());
        assertThat(shared.status()).isEqualTo(2);
        assertThat(shared.err()).contains("in your working tree");
    }

    @Test
    void eachSideReadsItsOwnClassPathFromAFile() throws Exception {
        write("repo/Bench.java", """
                public class Bench {
                    @org.openjdk.jmh.annotations.Benchmark public void work() throws Exception {
                        throw new Error(new String(Bench.class.getResourceAsStream("/name").readAllBytes()));
                    }
                }""");
        succeed("""
                cd repo && mkdir 'lib 1' 'lib 2' && printf one >'lib 1/name' && printf two >'lib 2/name'
                echo 1 >version && git add . && git commit -qm second && echo 2 >version""");
        JsonNode result = withList("printf '\\357\\273\\277lib %s\\r\\nabsent:app\\r\\n' $(cat version) >list", "@list")
                .json();
        assertThat(result.at("/benchmarks/0/reason").asString()).contains("Error: one");
        assertThat(result.at("/benchmarks/1/reason").asString()).contains("Error: two");
    }

    @Test
    void aListThatLeadsToAnotherSidesCodeIsRefused() throws Exception {
        succeed("mkdir classes && cd repo && touch Bench.java lib.jar && git add . && git commit -qm second");
        variables.put("WORKING", folder.resolve("repo").toString());
        succeed("echo lib.jar >repo/list");
        assertThat(withList("true", "@list").err()).contains("there is no such file in 'main'");
        assertThat(withList("echo lib.jar >~/list", "@" + folder.resolve("list"))
                        .err())
                .contains("written last");
        assertThat(withList("printenv WORKING | sed s,\\$,/lib.jar, >list", "@list")
                        .err())
                .contains("in your working tree");
        assertThat(withList("echo ~/classes >list; touch ~/classes/A.class", "@list")
                        .err())
                .contains("A.class, which the build writes outside");
        assertThat(withList("echo $HOME/installed.zip >list && sleep 0.05 && cp lib.jar ~/installed.zip", "@list")
                        .err())
                .contains("installed.zip, which the build writes outside");
    }

    @Test
    void codeAndDataThatBothDifferGetNoVerdict() throws Exception {
        write("repo/Bench.java", """
                public class Bench {
                    @org.openjdk.jmh.annotations.Benchmark public int work() throws Exception {
                        return java.nio.file.Files.readAllBytes(java.nio.file.Path.of("input.txt")).length + 1;
                    }
                }""");
        commitAfter("seq 100 >input.txt");
        edit("seq 2 >input.txt; sed -i 's/+ 1/+ 2/' Bench.java");

        Ran ran = tareIn("repo", "jvm", "--against", "main", "Bench.java");

        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err().replaceAll("\\s+", " "))
                .contains("their code (Bench.java) and in the data that it reads (input.txt)");
    }

    private Ran withList(String build, String list) throws Exception {
        return tareIn(
                "repo", "jvm", "--against", "main", "--build", build, "Bench.java", "-cp", list, "--smoke", "--json");
    }
}
