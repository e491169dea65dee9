package dev.tare.evidence.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** The names by which the user and the machine go, and the user's environment. */
public record UserAccount(List<String> users, List<String> hosts, Map<String, String> variables) {
    public static UserAccount here(Map<String, String> variables) throws IOException {
        // Java's own way to the host name would ask the network.
        Process uname = new ProcessBuilder("uname", "-n").start();
        try (InputStream output = uname.getInputStream()) {
            return new UserAccount(
                    List.of(
                            System.getProperty("user.name"),
                            variables.getOrDefault("USER", ""),
                            variables.getOrDefault("LOGNAME", "")),
                    List.of(new String(output.readAllBytes(), UTF_8).strip(), variables.getOrDefault("HOSTNAME", "")),
                    variables);
        }
    }
}
