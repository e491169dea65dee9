package dev.tare.examples.documents;

import dev.tare.examples.documents.model.Document;
import dev.tare.examples.documents.model.Node;
import dev.tare.examples.documents.model.Node.Role;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The fixture: content objects with ids from 0, two on each visual row, in sections of twenty under one root. Each
 * section starts with a heading, and every fifth object is a link. So a benchmark can work out what it must find.
 */
final class Page {
    static final int SECTION = 20;

    private Page() {}

    static Document of(int objects) {
        List<Node> sections = IntStream.range(0, objects / SECTION)
                .mapToObj(section -> Node.container(-2 - section, Role.SECTION, content(section * SECTION)))
                .toList();
        return new Document(Node.container(-1, Role.DOCUMENT, sections));
    }

    private static List<Node> content(int first) {
        return IntStream.range(first, first + SECTION)
                .mapToObj(id -> Node.content(id, role(id), text(id), id / 2))
                .toList();
    }

    private static Role role(int id) {
        return id % SECTION == 0 ? Role.HEADING : id % 5 == 4 ? Role.LINK : Role.TEXT;
    }

    /** Its first character is two UTF-16 units long. */
    static String text(int id) {
        return "🌍 Café 世界 " + id;
    }

    static int middleHeading(int objects) {
        return objects / SECTION / 2 * SECTION;
    }
}
