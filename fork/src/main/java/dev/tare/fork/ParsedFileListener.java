package dev.tare.fork;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.nio.file.Path;
import java.util.Collection;
import javax.tools.JavaCompiler;

/** Notes the files that the compiler reads. It is a class of its own since a JVM without a compiler cannot load it. */
record ParsedFileListener(Collection<Path> files) implements TaskListener {
    static void note(JavaCompiler.CompilationTask task, Collection<Path> files) {
        ((JavacTask) task).addTaskListener(new ParsedFileListener(files));
    }

    @Override
    public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.PARSE) {
            files.add(Path.of(event.getSourceFile().toUri()));
        }
    }
}
