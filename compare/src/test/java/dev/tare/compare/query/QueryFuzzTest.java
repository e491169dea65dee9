package dev.tare.compare.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.UsageException;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class QueryFuzzTest {
    @Property(tries = 20_000, seed = "1")
    void aFilterIsRefusedOrItsNegationIsItsOpposite(@ForAll("queries") String query) {
        Filter filter;
        try {
            filter = Filter.parse(query);
        } catch (UsageException refused) {
            assertThat(refused).hasMessageStartingWith("-filter: ").hasMessageEndingWith("^");
            return;
        }
        assertThat(Filter.parse("-(" + query + " )").keeps(QueryTest.GO, "B/op"))
                .isNotEqualTo(filter.keeps(QueryTest.GO, "B/op"));
    }

    @Property(tries = 5000, seed = "1")
    void aProjectionIsRefusedOrHasRealKeys(@ForAll("queries") String query) {
        try {
            assertThat(ProjectionField.parse("-row", query))
                    .noneMatch(field -> field.key().isEmpty());
        } catch (UsageException refused) {
            assertThat(refused).hasMessageStartingWith("-row: ").hasMessageEndingWith("^");
        }
    }

    @Provide
    Arbitrary<String> queries() {
        return Arbitraries.of(
                        "goos:linux",
                        ".name:/E/",
                        ".unit",
                        "/size",
                        "a",
                        ":",
                        " ",
                        " OR ",
                        " AND ",
                        "(",
                        ")",
                        "-",
                        "*",
                        "\"",
                        "\\",
                        "/",
                        "[",
                        "]",
                        "@",
                        "num",
                        ",",
                        "{9}",
                        "é")
                .list()
                .ofMaxSize(8)
                .map(pieces -> String.join("", pieces));
    }
}
