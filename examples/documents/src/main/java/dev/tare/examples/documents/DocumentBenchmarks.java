package dev.tare.examples.documents;

import static dev.tare.examples.documents.model.Direction.BACKWARD;
import static dev.tare.examples.documents.model.Direction.FORWARD;

import dev.tare.examples.documents.model.Cursor;
import dev.tare.examples.documents.model.Document;
import dev.tare.examples.documents.model.Worker;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Each benchmark follows the state that it needs. A state is built in {@code @Setup}, which is not timed. */
@BenchmarkMode(Mode.AverageTime)
@SuppressWarnings("NullAway.Init")
public class DocumentBenchmarks {

    /** Every value of a {@code @Param} is a row of its own, in forks of its own. */
    @State(Scope.Thread)
    public static class Fixture {
        @Param({"100", "1000", "10000"})
        public int objects;

        Document document;
        int middle;
        String middleLine;

        @Setup
        public void build() {
            document = Page.of(objects);
            middle = Page.middleHeading(objects);
            middleLine = Page.text(middle) + " " + Page.text(middle + 1);
        }
    }

    /** Return what you compute, or the compiler may remove the work. */
    @Benchmark
    public List<Document.Item> snapshot(Fixture page) {
        List<Document.Item> items = page.document.snapshot();
        Check.same(page.objects + page.objects / Page.SECTION + 1, items.size());
        Check.same(page.objects - 1, items.get(items.size() - 1).id());
        return items;
    }

    /** The first call builds the document's index, and warm-up absorbs it: this is the steady cost. */
    @Benchmark
    public String lineAssembly(Fixture page) {
        return Check.same(page.middleLine, page.document.line(page.middle + 1));
    }

    /** A state can build on another, and add parameters of its own. */
    @State(Scope.Thread)
    public static class Headings {
        @Param({"adjacent", "wrap"})
        public String move;

        Cursor cursor;
        int from;
        int to;

        @Setup
        public void focus(Fixture page) {
            boolean wrap = move.equals("wrap");
            from = wrap ? page.objects - Page.SECTION : page.middle;
            to = wrap ? 0 : from + Page.SECTION;
            cursor = new Cursor(page.document, from);
        }
    }

    /** A round trip ends where it began, so the work does not depend on how often it is called. */
    @Benchmark
    public int headingNavigation(Headings at) {
        Check.same(at.to, at.cursor.moveByHeading(FORWARD));
        return Check.same(at.from, at.cursor.moveByHeading(BACKWARD));
    }

    @State(Scope.Thread)
    public static class Caret {
        Cursor cursor;

        /** The cursor caches an object's caret stops. Say which state you measure, and put it there yourself. */
        @Setup
        public void warm(Fixture page) {
            cursor = new Cursor(page.document, page.middle + 1);
            cursor.moveByCharacter(BACKWARD);
        }
    }

    @Benchmark
    public int caretNavigation(Caret at) {
        Check.same(2, at.cursor.moveByCharacter(FORWARD));
        return Check.same(0, at.cursor.moveByCharacter(BACKWARD));
    }

    /** Stands in for the browser, so that nothing but the worker is measured. */
    @State(Scope.Thread)
    public static class Browser implements Worker.Provider {
        Worker worker;
        int home;
        int focus;

        @Setup
        public void start(Fixture page) {
            home = page.middle;
            focus = home;
            worker = new Worker(page.document, this);
        }

        /** A check that would cost too much in every call can run once, at the end. */
        @TearDown
        public void stop() throws InterruptedException, ExecutionException {
            try {
                List<Worker.Move> moves = worker.diagnostics();
                Check.same(home, moves.get(moves.size() - 1).to());
            } finally {
                worker.close();
            }
        }

        @Override
        public int focus() {
            return focus;
        }

        @Override
        public void place(int id) {
            focus = id;
        }
    }

    /** It waits for each move to complete; timing the hand-over alone would measure a queue. */
    @Benchmark
    public int workerHeadingNavigation(Browser browser) throws InterruptedException, ExecutionException {
        browser.worker.moveByHeading(FORWARD);
        Check.same(browser.home + Page.SECTION, browser.focus);
        browser.worker.moveByHeading(BACKWARD);
        return Check.same(browser.home, browser.focus);
    }
}
