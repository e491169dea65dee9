package dev.tare.examples.documents.model;

import dev.tare.examples.documents.model.Node.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A page. Its index is built on first use, and then shared by all navigation. Not thread-safe. */
public final class Document {
    /** A node with what is derived from its place: its depth, and the offset of its text in the whole page. */
    public record Item(int id, Role role, String text, int depth, int offset) {}

    /** Headings are kept by their place in reading order. */
    private static final class Index {
        final List<Node> order = new ArrayList<>();
        final Map<Integer, Integer> places = new HashMap<>();
        final NavigableSet<Integer> headings = new TreeSet<>();
        final Map<Integer, List<Node>> rows = new HashMap<>();

        void add(Node node) {
            places.put(node.id(), order.size());
            if (node.role() == Role.HEADING) {
                headings.add(order.size());
            }
            order.add(node);
            if (node.row() >= 0) {
                rows.computeIfAbsent(node.row(), row -> new ArrayList<>()).add(node);
            }
            node.children().forEach(this::add);
        }

        int place(int id) {
            return Objects.requireNonNull(places.get(id), "no such object");
        }
    }

    private final Node root;
    private @Nullable Index index;

    public Document(Node root) {
        this.root = root;
    }

    /** Every node in reading order, as a copy that the caller owns. */
    public List<Item> snapshot() {
        List<Item> items = new ArrayList<>();
        copy(root, 0, 0, items);
        return items;
    }

    private static int copy(Node node, int depth, int offset, List<Item> items) {
        items.add(new Item(node.id(), node.role(), node.text(), depth, offset));
        int end = offset + node.text().length();
        for (Node child : node.children()) {
            end = copy(child, depth + 1, end, items);
        }
        return end;
    }

    public Node node(int id) {
        return index().order.get(index().place(id));
    }

    /** The text of all objects on the same visual row as this one. */
    public String line(int id) {
        return index().rows.getOrDefault(node(id).row(), List.of()).stream()
                .map(Node::text)
                .collect(Collectors.joining(" "));
    }

    /** The next heading in that direction, wrapping at the ends. Without any heading, the object itself. */
    int heading(int from, Direction direction) {
        NavigableSet<Integer> headings = direction == Direction.FORWARD
                ? index().headings
                : index().headings.descendingSet();
        if (headings.isEmpty()) {
            return from;
        }
        Integer next = headings.higher(index().place(from));
        return index().order.get(next == null ? headings.first() : next).id();
    }

    private Index index() {
        if (index == null) {
            index = new Index();
            index.add(root);
        }
        return index;
    }
}
