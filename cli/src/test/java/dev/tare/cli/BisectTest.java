package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The commits report their own times, so that a busy machine cannot change the answer. */
class BisectTest extends GitSandbox {
    private static final String REPORT =
            "echo TARE_JSON '{\"metrics\": {\"time\": {\"unit\": \"ms\", \"value\": '$(cat delay)'}}}'";

    @Test
    void findsTheCommitOnAMergedBranchAndLeavesAGitBisectAlone() throws Exception {
        succeed("cd repo && echo 100 >delay && git commit -qam start && git tag good && git checkout -qb side");
        commits("100 100 110 110");
        String culprit = succeed("git -C repo rev-parse HEAD~1");
        succeed(
                "cd repo && git checkout -q main && git commit -qm other --allow-empty && git merge -q --no-edit side && git bisect start main good");
        String before = records();

        Ran ran = tareIn("repo", "bisect", "--good", "good", "--bad", "main", "--parse", REPORT);
        assertThat(ran.out()).contains("First slow commit: " + culprit, "10.0% slower");
        assertThat(json("repo/" + ran.lastLine()).at("/bisect/first_slow").asString())
                .isEqualTo(culprit);
        assertThat(records()).isEqualTo(before);
    }

    @Test
    void commitsThatDoNotBuildLeaveARange() throws Exception {
        commits("100 100 100 broken broken 110 110");
        JsonNode bisect = tareIn(
                        "repo",
                        "bisect",
                        "--json",
                        "--good",
                        "HEAD~6",
                        "--build",
                        "! grep broken delay",
                        "--parse",
                        REPORT)
                .json()
                .get("bisect");
        assertThat(bisect.get("first_slow").isNull()).isTrue();
        assertThat(texts(bisect.get("suspects"), ""))
                .isEqualTo(succeed("git -C repo rev-parse HEAD~3 HEAD~2 HEAD~1")
                        .lines()
                        .toList());
    }

    @Test
    void endsThatDoNotDifferBlameNobody() throws Exception {
        commits("100 120 100");
        assertThat(tareIn("repo", "bisect", "--good", "HEAD~2", "--parse", REPORT)
                        .out())
                .contains("Nothing to bisect");
        assertThat(tareIn("repo", "bisect", "--good", "HEAD", "--bad", "HEAD~2", "true")
                        .status())
                .isEqualTo(2);
    }

    private void commits(String delays) throws Exception {
        succeed("cd repo && for d in " + delays + "; do echo $d >delay; git commit -qam $d --allow-empty; done");
    }

    @Test
    void aCommitThatExplainsOnlyAPartIsSaidTo() throws Exception {
        commits("100 100 140 140 220 220");
        assertThat(tareIn("repo", "bisect", "--good", "HEAD~5", "--parse", REPORT)
                        .out())
                .contains("57.1% slower", "differ by +120.0%, which is more than that commit explains");
    }
}
