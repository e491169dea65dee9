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
        Ran shared = tareIn(
                "repo",
                "jvm",
                "--against",
                "main",
                folder.resolve("repo/Bench.java").toString());
        assertThat(shared.status()).isEqualTo(2);
        assertThat(shared.err()).contains("would run the working tree's code");
    }
}
