package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Runs the example's job array on a real Slurm of one node, with all of its files in the sandbox. */
class SlurmTest extends ClusterSandbox {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final List<Running> daemons = new ArrayList<>();

    @BeforeEach
    void startSlurm() throws Exception {
        boolean isCi = "true".equals(System.getenv("CI"));
        variables.put("PATH", System.getenv("PATH") + ":/usr/sbin");
        assumeTrue(
                shell("[ $(id -u) = 0 ] && for p in munged slurmctld slurmd sbatch; do command -v $p || exit; done")
                                        .status()
                                == 0
                        || isCi,
                "it needs root, Slurm and munge");
        // The daemons listen either everywhere, or on the address of the host's name.
        InetAddress here = InetAddress.getLocalHost();
        assumeTrue(here.isLoopbackAddress(), "the host's name is not a loopback address");
        variables.put("SLURM_CONF", folder.resolve("slurm/slurm.conf").toString());
        succeed("chmod 755 . && mkdir slurm && umask 077 && head -c 128 /dev/urandom >slurm/key");
        try (ServerSocket controller = new ServerSocket(0, 1, here);
                ServerSocket node = new ServerSocket(0, 1, here)) {
            // The node has room for several tasks, so that only the script can keep them apart.
            write("slurm/slurm.conf", """
                    ClusterName=tare
                    SlurmctldHost=localhost(%4$s)
                    SlurmctldPort=%2$d
                    SlurmdPort=%3$d
                    CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
                    AuthInfo=socket=%1$s/munge
                    StateSaveLocation=%1$s/state
                    SlurmdSpoolDir=%1$s/spool
                    SlurmctldPidFile=%1$s/slurmctld.pid
                    SlurmdPidFile=%1$s/slurmd.pid
                    MailProg=/bin/true
                    ProctrackType=proctrack/linuxproc
                    TaskPlugin=task/none
                    SelectType=select/cons_tres
                    SelectTypeParameters=CR_CPU
                    SchedulerParameters=sched_interval=1,batch_sched_delay=0
                    SlurmdParameters=config_overrides
                    NodeName=node NodeAddr=%4$s CPUs=4
                    PartitionName=all Nodes=node Default=YES
                    """.formatted(
                    folder.resolve("slurm"), controller.getLocalPort(), node.getLocalPort(), here.getHostAddress()));
        }
        daemon("cd slurm && exec munged --foreground --force --socket=$PWD/munge --key-file=key"
                + " --pid-file=munge.pid --seed-file=seed");
        await("[ -S slurm/munge ]");
        daemon("exec slurmctld -D");
        daemon("exec slurmd -D -N node");
        await("sinfo --noheader --format=%T | grep -qx idle");
    }

    @AfterEach
    void stopSlurm() throws Exception {
        try {
            if (daemons.size() == 3 && shell("scancel --partition=all").status() == 0) {
                awaitAllTasks();
            }
        } finally {
            for (Running daemon : daemons.reversed()) {
                daemon.process().destroy();
                daemon.finish();
            }
        }
    }

    @Test
    void aKilledTaskIsRunAgainAndMerged() throws Exception {
        declare("""
                build = 'mkdir "$HOME/building" && test ! -e app && touch app && sleep 1 && rmdir "$HOME/building"'
                [benchmark.'%s']
                commands = ["true"]
                runs = 2
                [benchmark.held]
                commands = ['test -e "$HOME/held" || { touch "$HOME/held"; sleep 600; }']
                runs = 2
                """.formatted(ENTRY));
        variables.put("SUBMIT", EXAMPLES.resolve("slurm-submit").toString());
        String job = succeed("cd repo && TARE=../tare.tar.gz \"$SUBMIT\" '../the run' 2"
                + " suite --against \"$BRANCH\" \"$ENTRY\" held");
        await("[ -e held ] || [ -z \"$(squeue --noheader)\" ]");
        succeed("scancel " + job + "_2");
        awaitAllTasks();
        Ran early = tare("merge", "the run/results");
        assertThat(early.status()).isEqualTo(2);
        assertThat(early.err()).as(succeed("cat the*/slurm-*.out")).containsPattern("2/2 (was interrupted|is missing)");

        // Neither the commit nor the baseline of the run moves with the project.
        succeed("cd repo && git commit -q --allow-empty -m later && git branch -f \"$BRANCH\"");
        succeed("cd 'the run' && sbatch --array=2 slurm-task");
        awaitAllTasks();
        Ran ran = tare("merge", "the run/results", "--json");
        assertThat(ran.status()).as(ran.err() + succeed("cat the*/slurm-*.out")).isZero();
        JsonNode merged = ran.json();
        assertThat(texts(merged.get("benchmarks"), "/entry")).containsExactly(ENTRY, ENTRY, "held", "held");
        assertThat(texts(merged.get("benchmarks"), "/status")).containsOnly("ok");
        assertThat(merged.at("/environment/commit").asString()).isEqualTo(succeed("git -C repo rev-parse HEAD~"));
        assertThat(folder.resolve("no")).doesNotExist();
    }

    private void daemon(String script) throws Exception {
        daemons.add(start(List.of("sh", "-c", script)));
    }

    private void awaitAllTasks() throws Exception {
        await("[ -z \"$(squeue --noheader)\" ]");
    }

    private void await(String condition) throws Exception {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (shell(condition).status() != 0) {
            for (Running daemon : daemons) {
                if (!daemon.process().isAlive()) {
                    throw new AssertionError(daemon.finish().err());
                }
            }
            assertThat(Instant.now()).as(condition).isBefore(deadline);
            Thread.sleep(100);
        }
    }
}
