package dev.tare.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.model.Result;
import dev.tare.core.text.Escapes;
import dev.tare.report.view.PageVersion;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes results as one page that loads nothing. */
public final class HtmlReport {
    private HtmlReport() {}

    /**
     * The bytes depend on the results alone, and not on the time, locale or machine. There must be at least one
     * result. The stream stays open.
     */
    public static void write(List<Result> results, OutputStream stream) throws IOException {
        stream.write(page(results, PageVersion.CURRENT).getBytes(UTF_8));
        stream.flush();
    }

    public static String page(List<Result> results, PageVersion version) {
        StringOutput page = new StringOutput();
        TemplateEngine.createPrecompiled(
                        null, ContentType.Html, HtmlReport.class.getClassLoader(), HtmlReport.class.getPackageName())
                .render("page.jte", new ReportPage(results, version), new OwaspHtmlTemplateOutput(page) {
                    // The engine escapes markup; this adds the characters that hide or reorder text.
                    @Override
                    public void writeUserContent(@Nullable String text) {
                        super.writeUserContent(text == null ? null : Escapes.line(text));
                    }
                });
        return page.toString();
    }
}
