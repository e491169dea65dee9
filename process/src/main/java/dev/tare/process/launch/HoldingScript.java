package dev.tare.process.launch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The shell that starts a command. Linux gives a direct child its parent's peak RSS, so the command must be forked from
 * something smaller than the JVM. The shell forks. The fork kills the shell, so that tare adopts it, writes its pid to
 * descriptor 3, and waits there until tare lets it exec. All text here has one character per byte.
 *
 * @param arguments the shell's own arguments, which end with the command
 * @param environment the shell's variables, each as {@code name=value}
 */
record HoldingScript(List<String> arguments, List<String> environment) {
    /** Variables that shells add to the environment by themselves. */
    private static final List<String> ADDED = List.of("PWD", "OLDPWD", "SHLVL");

    /** Variables that shells overwrite or drop. */
    private static final List<String> CHANGED =
            List.of("PWD", "OLDPWD", "SHLVL", "_", "IFS", "OPTIND", "PS1", "PS2", "PS4");

    private static final String BASH = "/bin/bash";

    static HoldingScript of(List<String> command, Map<String, String> variables, @Nullable String folder) {
        List<String> environment = new ArrayList<>();
        List<String> unusual = new ArrayList<>();
        variables.forEach((name, value) -> {
            environment.add(name + "=" + value);
            if (!isShellName(name)) {
                unusual.add(name + "=" + value);
            }
        });
        StringBuilder unset = new StringBuilder();
        ADDED.stream()
                .filter(name -> !variables.containsKey(name))
                .forEach(name -> unset.append("unset ").append(name).append(';'));
        StringBuilder restore = new StringBuilder();
        for (String name : CHANGED) {
            String value = variables.get(name);
            if (value != null) {
                restore.append(name).append('=').append(quoted(value)).append(' ');
            }
        }

        // This uses a subshell, since a background job would ignore SIGINT and SIGQUIT. No variable holds a subshell's
        // pid, so it is found by a glob, which is faster than having the shell read a file byte by byte.
        String script = (folder == null ? "" : "cd " + quoted(folder) + " && ") + "(" + unset
                + " set +f; kill -9 $$; echo /proc/self/task/* >&3; read -r TARE_GATE <&3 && " + restore
                + "exec \"$@\" 3<&-); exit";

        // dash drops names such as a.b. bash keeps them, and with -p runs nothing that the environment names.
        boolean bash = !unusual.isEmpty() && Files.isExecutable(Path.of(BASH));
        List<String> arguments = new ArrayList<>(bash ? List.of(BASH, "-p") : List.of("/bin/sh"));
        arguments.addAll(List.of("-c", script, "tare"));
        if (!unusual.isEmpty() && !bash) {
            arguments.add("/usr/bin/env");
            arguments.addAll(unusual);
        }
        arguments.addAll(command);
        return new HoldingScript(arguments, environment);
    }

    private static boolean isShellName(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c != '_' && (c > 'z' || !(i == 0 ? Character.isLetter(c) : Character.isLetterOrDigit(c)))) {
                return false;
            }
        }
        return true;
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
