package cat.placa.http.parameter;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.handler.codec.http.QueryStringDecoder;
import io.vertx.core.MultiMap;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclaredQueryTest {
    static class Paging {
        @RestQuery
        int offset;
    }

    static class Search extends Paging {
        @RestQuery("q")
        String words = "";

        @BeanParam
        Span span = new Span(0);
    }

    record Span(@QueryParam("from") int start) {}

    record Tags(@RestQuery List<String> tag) {}

    interface Routes {
        @Parameter(name = "raw", in = ParameterIn.QUERY)
        @Parameter(name = "If-Match", in = ParameterIn.HEADER)
        void search(
                @BeanParam Search search,
                @BeanParam Tags tags,
                @RestQuery @Parameter(allowEmptyValue = true) String moves,
                @HeaderParam("Accept") String accept);

        void plain(String body);

        @IgnoresUnknownParameters
        void shared(@QueryParam("flip") boolean flip);
    }

    @ParameterizedTest
    @CsvSource({
        "search, offset=1&q=a&from=2&tag=b&moves=e4&raw=c",
        "search, tag=a&tag=b",
        "search, q=a&q=a",
        "search, moves=",
        "plain, ''",
        "shared, flip=true&utm_source=a&utm_source=b&fbclid"
    })
    void whatTheRouteReadsIsLetThrough(String route, String query) {
        assertThatCode(() -> check(route, query)).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            search | words=a        | unknown-parameter | 'words'. The parameters are: from, moves, offset, q, raw, tag.
            search | q=a&Q=a        | unknown-parameter | 'Q'
            plain  | dryRun         | unknown-parameter | 'dryRun'. This route takes none.
            search | q=a&q=b        | invalid-parameter | 'q' is both 'a' and 'b'
            search | moves=&moves=a | invalid-parameter | 'moves' is both '' and 'a'
            search | offset=        | missing-parameter | 'offset' has no value
            search | tag=a&tag      | missing-parameter | 'tag' has no value
            search | q=;            | missing-parameter | %3B
            shared | flip           | missing-parameter | 'flip' has no value
            """)
    void whatItWouldPassOverIsRefused(String route, String query, String code, String detail) {
        assertThatThrownBy(() -> check(route, query))
                .hasFieldOrPropertyWithValue("code", code)
                .hasMessageContaining(detail);
    }

    private static void check(String route, String query) {
        MultiMap parameters = MultiMap.caseInsensitiveMultiMap();
        new QueryStringDecoder("?" + query).parameters().forEach(parameters::add);
        new DeclaredQuery(Stream.of(Routes.class.getMethods())
                        .filter(method -> method.getName().equals(route))
                        .findAny()
                        .orElseThrow())
                .check(parameters);
    }
}
