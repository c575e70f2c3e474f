package cat.placa.devkit.testing;

import io.quarkus.test.junit.callback.QuarkusTestBeforeEachCallback;
import io.quarkus.test.junit.callback.QuarkusTestMethodContext;
import io.restassured.RestAssured;
import io.restassured.filter.Filter;
import io.restassured.filter.FilterContext;
import io.restassured.response.Response;
import io.restassured.specification.FilterableRequestSpecification;
import io.restassured.specification.FilterableResponseSpecification;
import java.nio.charset.StandardCharsets;

/** Holds every reply that REST Assured gets to the {@link Contract}. Quarkus finds it in {@code META-INF/services}. */
public final class ContractFilter implements Filter, QuarkusTestBeforeEachCallback {

    @Override
    public void beforeEach(QuarkusTestMethodContext test) {
        if (!isInstalled()) {
            RestAssured.filters(this);
        }
    }

    static boolean isInstalled() {
        return RestAssured.filters().stream().anyMatch(ContractFilter.class::isInstance);
    }

    @Override
    public Response filter(
            FilterableRequestSpecification request, FilterableResponseSpecification expected, FilterContext chain) {
        Response response = chain.next(request, expected);
        Contract.ofService()
                .check(new Contract.Reply(
                        request.getMethod(),
                        request.getURI(),
                        response.statusCode(),
                        response.header("Content-Type"),
                        new String(response.asByteArray(), StandardCharsets.UTF_8)));
        return response;
    }
}
