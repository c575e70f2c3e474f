package cat.placa.castellers;

import io.restassured.response.Response;
import java.util.Optional;

/** The link that a member was given. */
record MemberLink(CollaClient holder) {
    static MemberLink of(CollaClient colla, String name) {
        return new MemberLink(colla.withToken(colla.request()
                .post("/people/{name}/token", name)
                .then()
                .statusCode(200)
                .extract()
                .path("token")));
    }

    /** Whose page it opens now. */
    Optional<String> opens() {
        Response agenda = holder.request().get("/me");
        return agenda.statusCode() == 200 ? Optional.of(agenda.path("name")) : Optional.empty();
    }
}
