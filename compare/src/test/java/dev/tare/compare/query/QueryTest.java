package dev.tare.compare.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tare.core.model.Identity;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryTest {
    static final Identity GO = Identity.ofPath(
                    "Encode/format=json/deep/size=1k-8", '=', Map.of("goos", "linux", "cpu", "Some CPU"))
            .withVariant("old.txt");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *                                     | true
            .name:Encode                          | true
            .name:Enc                             | false
            .name:/^Enc/ /format:json             | true
            .fullname:/n[/]deep/                  | true
            /format:gob OR goos:linux AND .file:x | false
            /format:(gob OR json)                 | true
            -(goos:linux)                         | false
            cpu:"Some CPU"                        | true
            /gomaxprocs:8 /size:1k                | true
            absent:""                             | true
            .unit:ns/op                           | true
            .unit:(B/op OR allocs/op)             | false
            """)
    void filters(String query, boolean keeps) {
        assertThat(Filter.parse(query).keeps(GO, "sec/op")).isEqualTo(keeps);
    }

    @Test
    void aMistakeGetsACaret() {
        assertThatThrownBy(() -> Filter.parse("goos:linux cpu"))
                .hasMessage("-filter: expected a colon and a value after the key\ngoos:linux cpu\n              ^");
        assertThatThrownBy(() -> Filter.parse(".nmae:x")).hasMessageContaining("is not a key");
        assertThatThrownBy(() -> Filter.parse("(".repeat(5000))).hasMessageContaining("deeper than the limit");
    }

    @Test
    void aPartWithItsOwnPlaceLeavesTheName() {
        assertThat(BenchmarkKeys.fullNameWithout(GO, Set.of("/format", "/gomaxprocs")))
                .isEqualTo("Encode/deep/size=1k");
        assertThat(BenchmarkKeys.fullNameWithout(
                        Identity.withLabels("B.m", new TreeMap<>(Map.of("a", "x/y", "b", "2")), Map.of()),
                        Set.of("/b")))
                .isEqualTo("B.m/a=x/y");
        assertThat(BenchmarkKeys.fullNameWithout(
                        Identity.ofCommand("make -j4 f14", Map.of("n", "4"), ""), Set.of("/n")))
                .isEqualTo("make -j{n} f14");
    }

    @Test
    void numbersSortWithTheirPrefixes() {
        assertThat(Stream.of("none", "1Ki", "1k", "20", "3", "1MB")
                        .sorted(ProjectionField.parse("-row", "/size@num")
                                .getFirst()
                                .order()))
                .containsExactly("3", "20", "1k", "1Ki", "1MB", "none");
    }

    @Test
    void aListOfValuesAlsoFilters() {
        assertThat(ProjectionField.parse("-col", "/format@(gob json), goos@(plan9)"))
                .extracting(field -> field.keeps(GO))
                .containsExactly(true, false);
    }
}
