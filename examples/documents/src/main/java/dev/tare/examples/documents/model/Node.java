package dev.tare.examples.documents.model;

import java.util.List;

/** An object of a page, as a browser describes it. Only content has text and a visual row. */
public record Node(int id, Role role, String text, int row, List<Node> children) {
    public enum Role {
        DOCUMENT,
        SECTION,
        HEADING,
        LINK,
        TEXT
    }

    public static Node content(int id, Role role, String text, int row) {
        return new Node(id, role, text, row, List.of());
    }

    public static Node container(int id, Role role, List<Node> children) {
        return new Node(id, role, "", -1, List.copyOf(children));
    }
}
