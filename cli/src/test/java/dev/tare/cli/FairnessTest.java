package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.process.launch.ProcessTrees;
import dev.tare.process.observe.Trace;
import org.junit.jupiter.api.Test;

/** Sides that would not be the same experiment are corrected or get no verdict. */
class FairnessTest extends GitSandbox {
    private static final String SERVER = """
            import http.server, sys, version
            class Handler(http.server.BaseHTTPRequestHandler):
                def do_GET(self):
                    self.send_response(200); self.end_headers(); self.wfile.write(version.NAME.encode())
            server = http.server.HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
            print(server.server_port, file=open(sys.argv[2], "w"), flush=True)
            server.serve_forever()
            """;
    private static final String CLIENT =
            "import sys, http.client; c = http.client.HTTPConnection('127.0.0.1', int(open(sys.argv[1]).read())); c.request('GET', '/'); print(c.getresponse().read().decode())";

    @Test
    void aSideThatRunsTheWorkingTreesProgramIsRefused() throws Exception {
        edit(BUILD + "; echo 1 >delay");
        String app = folder + "/repo/app";
        String reached = "uses " + app + ", in your working tree";

        assertThat(refusal("--build", BUILD, app)).contains(reached);
        assertThat(refusal(app)).contains(reached);
        script("wrapper", "#!/bin/sh\n" + app + "\n");
        assertThat(refusal("--build", BUILD, folder + "/wrapper")).contains(reached);
        for (int run = 0; run < 2; run++) {
            assertThat(refusal("--build", "cp " + app + " out", "./out")).contains("the build of 'main' " + reached);
        }
        assertThat(refusal("cat " + folder + "/repo/delay")).contains("in your working tree");
        measured("--allow-shared", app);
    }

    @Test
    void dataAndToolsInTheWorkingTreeThatAreTheSameForAllAreNoFault() throws Exception {
        commitAfter("echo 'data\n.venv' >>.gitignore; echo a >same.txt");
        edit("echo 1 >delay; echo a >data; mkdir -p .venv/bin; touch .venv/pyvenv.cfg; cp /bin/cat .venv/bin/tool");

        measured(folder + "/repo/.venv/bin/tool " + folder + "/repo/data " + folder + "/repo/same.txt");
    }

    @Test
    void aSearchPathIntoTheWorkingTreeIsPointedAtEachSide() throws Exception {
        commitAfter("mkdir bin; echo 'echo old' >bin/tool; chmod +x bin/tool");
        edit("echo 'echo new' >bin/tool");
        variables.put("PATH", folder + "/repo/bin:" + System.getenv("PATH"));

        assertThat(printed("tool")).containsExactly("new", "old");
    }

    @Test
    void anEditableInstallImportsEachSidesOwnPackage() throws Exception {
        assumeInstalled("python3");
        commitAfter(
                "mkdir -p src/pkg; echo 'print(\"old\")' >src/pkg/__init__.py; echo 'import pkg' >bench.py; echo '__pycache__\n.venv' >>.gitignore");
        edit("""
                python3 -m venv --without-pip .venv; echo 'print("new")' >src/pkg/__init__.py
                echo $PWD/src >$(echo .venv/lib/python3*/site-packages)/pkg.pth; .venv/bin/python bench.py""");
        variables.put("PATH", folder + "/repo/.venv/bin:" + System.getenv("PATH"));

        assertThat(printed("python bench.py")).containsExactly("new", "old");
        assertThat(refusal("python -E bench.py")).contains("in your working tree", "editable mode");

        edit("rm .venv/lib/python3*/site-packages/pkg.pth; cp -r src/pkg .venv/lib/python3*/site-packages/");
        assertThat(refusal("python bench.py")).contains("an installed copy, and not its own src/pkg/__init__.py");
    }

    @Test
    void aBuildFolderThatAVariableNamesBecomesEachSidesOwn() throws Exception {
        commitAfter("echo 'echo old' >app.sh");
        edit("echo 'echo new' >app.sh; mkdir ../target");
        variables.put("TARGET", folder + "/target");
        String build = "install app.sh $TARGET/app";

        for (int run = 0; run < 2; run++) {
            assertThat(printed("--build", build, "$TARGET/app")).containsExactly("new", "old");
        }
        assertThat(refusal("--build", build, folder + "/target/app"))
                .contains("target/app, which the build writes outside the checkouts");
    }

    @Test
    void programsThatAreInstalledOutsideTheCheckoutsAreRefused() throws Exception {
        edit("mkdir ../bin; " + BUILD + "; cp app ../bin/");
        variables.put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));

        assertThat(refusal("--build", BUILD, "nice -n 1 app")).contains("an installed copy, and not its own app");
        assertThat(refusal("--build", "cp /bin/true $HOME/bin/installed", "installed"))
                .contains("written last");
        assertThat(refusal("--setup", "cp /bin/true $HOME/bin/later", "later"))
                .contains("which --setup writes outside");
        assertThat(refusal("--build", BUILD + "; ln -sf $PWD/app $HOME/link", folder + "/link"))
                .contains("'main' uses");
    }

    @Test
    void aCommandThatBuildsIntoASharedFolderIsRefused() throws Exception {
        commitAfter("echo 'echo old' >app.sh");
        edit("echo 'echo new' >app.sh");

        assertThat(refusal("test -e ~/app || install app.sh ~/app; ~/app"))
                .contains("which the command writes outside");
        assertThat(printed("install app.sh ~/app; ~/app")).containsExactly("new", "old");
    }

    @Test
    void aCommandThatFindsASharedBuildUpToDateStillRunsEachSidesCode() throws Exception {
        commitAfter("echo 'echo old' >app.c");
        edit("echo 'echo new' >app.c; mkdir ../target");
        variables.put("TARGET", folder + "/target");

        for (int run = 0; run < 2; run++) {
            assertThat(printed("test $TARGET/app -nt app.c || install app.c $TARGET/app; $TARGET/app"))
                    .containsExactly("new", "old");
        }
    }

    @Test
    void codeAndDataThatBothDifferGetNoVerdictUntilTheUserChooses() throws Exception {
        commitAfter("printf '#!/bin/sh\\necho old $(wc -l <input.txt)\\n' >count; chmod +x count; seq 8 >input.txt");
        edit("seq 2 >input.txt");
        assertThat(measured("./count")).contains("only data differs between the sides (input.txt)");

        edit("sed -i s/old/new/ count");
        assertThat(refusal("./count"))
                .contains(
                        "their code (count) and in the data that it reads (input.txt)",
                        "--overlay input.txt",
                        "--allow-different input.txt");
        assertThat(refusal("--allow-shared", "--build", "cp count app", "./app"))
                .contains("in the data that it reads (input.txt)");
        assertThat(printed("--overlay", "input.txt", "./count")).containsExactly("new 2", "old 2");
        assertThat(printed("--allow-different", "input.txt", "./count")).containsExactly("new 2", "old 8");
    }

    @Test
    void dataIsKnownByItsUseWhateverItIsCalled() throws Exception {
        commitAfter(
                "echo 'cat \"$@\" set/*' >count.sh; mkdir set; seq 8 >sample.c; seq 3 >set/1.txt; seq 3 >set/2.txt");
        edit("echo '# slower' >>count.sh; seq 2 >sample.c");
        assertThat(refusal("sh count.sh sample.c")).contains("the data that it reads (sample.c)");

        edit("git checkout -q sample.c; rm set/2.txt");
        assertThat(refusal("sh count.sh")).contains("the data that it reads (set/2.txt)");
    }

    @Test
    void dataThatComesThroughTheBuildOrIsOnlyListedCountsToo() throws Exception {
        commitAfter(
                "echo 'cat *.tmp made.txt; ls \"$@\"' >main.sh; echo 'seq 8 >made.txt' >make.sh; seq 8 >input.txt; mkdir tree; touch tree/1 tree/2");
        String build = "cp input.txt work.tmp; sh make.sh";
        edit("echo '# slower' >>main.sh");
        measured("--build", build, "sh main.sh tree");

        edit("seq 2 >input.txt");
        assertThat(refusal("--build", build, "sh main.sh tree")).contains("the data that it reads (input.txt)");
        edit("git checkout -q input.txt; sed -i s/8/2/ make.sh");
        assertThat(refusal("--build", build, "sh main.sh tree")).contains("the data that it reads (made.txt)");
        edit("git checkout -q make.sh; rm tree/2");
        assertThat(refusal("--build", build, "sh main.sh tree")).contains("the data that it reads (tree/2)");
    }

    @Test
    void whatACompiledProgramOfTheSidesReadsIsData() throws Exception {
        commitAfter("echo a >app.c; seq 8 >page.js; echo './app page.js' >main.sh");
        edit("echo b >app.c; seq 2 >page.js");

        assertThat(refusal("--build", "cat /bin/cat app.c >app; chmod +x app", "sh main.sh"))
                .contains("the data that it reads (page.js)");
    }

    @Test
    void changedLibrariesAreNotHiddenByAnOverlay() throws Exception {
        commitAfter(
                "echo node_modules >>.gitignore; echo '{\"version\": \"1\", \"dependencies\": {\"lib\": \"1\"}}' >package.json");
        edit("mkdir node_modules; echo true >node_modules/lib.sh; sed -i s/1/2/ package.json");
        measured("--overlay", "node_modules", "sh node_modules/lib.sh");

        edit("sed -i s/1/2/ package.json");
        assertThat(refusal("--overlay", "node_modules", "sh node_modules/lib.sh"))
                .contains("ask for different libraries in package.json");
    }

    @Test
    void aProgramFromElsewhereInPlaceOfAnyOfTheSidesCodeIsRefused() throws Exception {
        commitAfter("echo a >app.c; cp /bin/true ../installed");
        edit("echo b >app.c");

        assertThat(refusal(folder + "/installed"))
                .contains("none of its own code, so the change to app.c would not be measured");
    }

    @Test
    void aHookThatUsesTheWorkingTreesCodeIsRefused() throws Exception {
        commitAfter("echo 'echo true' >generate.sh");
        edit("echo 'echo :' >generate.sh");

        assertThat(refusal("--setup", "sh " + folder + "/repo/generate.sh >out.sh", "sh out.sh"))
                .contains("generate.sh, in your working tree");
    }

    @Test
    void cargosSharedTargetFolderIsLeftAlone() throws Exception {
        commitAfter("echo 'echo old' >app.sh");
        edit("echo 'echo new' >app.sh; mkdir ../target; cp /bin/true ../target/stale");
        variables.put("CARGO_TARGET_DIR", folder + "/target");
        String build = "install -D app.sh $CARGO_TARGET_DIR/app";

        assertThat(printed("--build", build, "target/app")).containsExactly("new", "old");
        assertThat(folder.resolve("target/app")).doesNotExist();
        assertThat(refusal("--build", build, folder + "/target/stale")).contains("outside the checkouts");
    }

    @Test
    void aFileThatNewCodeBringsAlongIsNoChangeOfData() throws Exception {
        commitAfter("echo true >main.sh");
        edit("echo 'cat table.txt' >main.sh; seq 3 >table.txt");

        assertThat(measured("sh main.sh")).doesNotContain("data");
    }

    @Test
    void aCommandThatUsesNoneOfTheChangedCodeIsToldSo() throws Exception {
        commitAfter("echo a >app.c");
        edit("echo b >app.c");

        assertThat(measured("true")).contains("used none of the code in which the sides differ (app.c)");
    }

    @Test
    void workThatIsLeftRunningGetsNoVerdictAndIsEnded() throws Exception {
        commitAfter("echo true >main.sh");
        edit("echo 'sleep 600 & echo $! >>~/pids' >main.sh");

        Ran ran = against("-r", "10", "--fail-if-slower", "5%", "--json", "sh main.sh");

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.json().get("comparisons")).isEmpty();
        assertThat(ran.json().at("/benchmarks/1/reason").asString()).contains("still running");
        assertThat(lines("pids"))
                .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid))
                        .filter(ProcessTrees::isRunning)
                        .isEmpty());
    }

    @Test
    void aServerThatDiesOnOneSideGetsNoVerdict() throws Exception {
        Ran ran = against("-r", "7", "--json", "--setup", "(mkdir ~/lock && exec sleep 600) >/dev/null 2>&1 &", "true");

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.json().get("comparisons")).isEmpty();
        assertThat(ran.json().at("/benchmarks/0/reason").asString()).contains("both may be timing one server");
    }

    @Test
    void eachSideMustCallItsOwnServer() throws Exception {
        assumeInstalled("python3");
        write("repo/server.py", SERVER);
        write("repo/client.py", CLIENT);
        commitAfter("echo 'NAME = \"old\"' >version.py");
        edit("echo 'NAME = \"new\"' >version.py");
        String start = "rm -f %1$s; python3 %2$s 0 %1$s >/dev/null 2>&1 & until test -s %1$s; do sleep 0.05; done";

        assertThat(printed("--setup", start.formatted("port", "server.py"), "python3 client.py port"))
                .containsExactly("new", "old");
        assertThat(refusal("--setup", start.formatted("~/port", "server.py"), "python3 client.py ~/port"))
                .contains("served by the server of 'working tree'");
        assertThat(refusal("--setup", start.formatted("port", folder + "/repo/server.py"), "python3 client.py port"))
                .contains("version", "in your working tree");
    }

    /** Linux lets a process have one seccomp listener, so the tare that another one observes cannot observe. */
    @Test
    void whatCouldNotBeObservedIsSaid() throws Exception {
        edit("echo 1 >delay");
        Trace outer = new Trace((path, access) -> true);
        Running running =
                outer.spawn(() -> startIn("repo", "run", "-r", "1", "--against", "main", "--build", BUILD, "true"));
        Ran ran = running.finish();

        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(ran.out().replaceAll("\\s+", " "))
                .contains("could not observe all that 'main' and 'working tree' used");
    }
}
