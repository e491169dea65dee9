package work;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.transform.Templates;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Library code, with enough methods to keep the compiler busy. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class Real {
    private static final String SHEET = """
            <xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">
              <xsl:template match="/"><ul><xsl:for-each select="//item"><xsl:sort select="@rank"/>
                <li><xsl:value-of select="concat(@rank, ': ', .)"/></li>
              </xsl:for-each></ul></xsl:template>
            </xsl:stylesheet>""";

    List<String> words = IntStream.range(0, 200).mapToObj(i -> "word" + i * 7919 % 1000).toList();
    String xml = words.stream()
            .limit(20)
            .map(word -> "<item rank='" + word.hashCode() + "'>" + word + "</item>")
            .collect(Collectors.joining("", "<items>", "</items>"));
    Templates templates;

    @Setup
    public void compile() throws TransformerException {
        templates = TransformerFactory.newInstance().newTemplates(new StreamSource(new StringReader(SHEET)));
    }

    @Benchmark
    public Map<Integer, Long> stream() {
        return words.stream()
                .filter(word -> word.matches(".*[1-5]"))
                .collect(Collectors.groupingBy(String::length, Collectors.counting()));
    }

    /** Needs seconds to warm up. */
    @Benchmark
    public String xslt() throws TransformerException {
        StringWriter page = new StringWriter();
        templates.newTransformer().transform(new StreamSource(new StringReader(xml)), new StreamResult(page));
        return page.toString();
    }
}
