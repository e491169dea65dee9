package dev.tare.core.file;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The hash that tare records. */
public final class Sha256 {
    private Sha256() {}

    public static MessageDigest start() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }
}
