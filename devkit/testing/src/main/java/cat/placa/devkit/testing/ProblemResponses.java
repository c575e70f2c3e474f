package cat.placa.devkit.testing;

import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.not;

import io.restassured.builder.ResponseSpecBuilder;
import io.restassured.specification.ResponseSpecification;
import org.hamcrest.Matchers;

/** What every error answer must look like. */
public final class ProblemResponses {
    private ProblemResponses() {}

    /** A problem with this status and code, whose detail says each of {@code mentions} and names no Java type. */
    public static ResponseSpecification problem(int status, String code, String... mentions) {
        ResponseSpecBuilder expected = new ResponseSpecBuilder()
                .expectStatusCode(status)
                .expectContentType("application/problem+json")
                .expectBody("status", equalTo(status))
                .expectBody("code", equalTo(code))
                .expectBody("detail", not(Matchers.blankOrNullString()))
                .expectBody("detail", not(Matchers.matchesPattern("(?s).*(java\\.|cat\\.placa|Exception).*")));
        for (String mention : mentions) {
            expected.expectBody("detail", containsString(mention));
        }
        return expected.build();
    }
}
