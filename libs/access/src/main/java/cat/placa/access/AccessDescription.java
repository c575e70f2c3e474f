package cat.placa.access;

import cat.placa.access.token.Caller;
import cat.placa.access.token.CheckedBy;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;
import org.jboss.jandex.IndexView;

/** Adds tokens and idempotency keys to the OpenAPI document. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class AccessDescription implements OASFilter {

    private static final String REPEAT = "A repeat with the same key gets the first answer, and has no second effect.";

    /** An operation's id is the name of its method. */
    private final Set<String> methodsWithToken;

    public AccessDescription(IndexView classes) {
        this.methodsWithToken = classes.getAnnotations(CheckedBy.class).stream()
                .flatMap(declaration ->
                        classes.getAnnotations(declaration.target().asClass().name()).stream())
                .map(use -> use.target().asMethod().name())
                .collect(Collectors.toSet());
    }

    @Override
    public Operation filterOperation(Operation operation) {
        return methodsWithToken.contains(operation.getOperationId())
                ? operation.security(
                        List.of(OASFactory.createSecurityRequirement().addScheme("token")))
                : operation;
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {

        document.getComponents()
                .addSecurityScheme(
                        "token",
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer"))
                .addParameter("IdempotencyKey", key(REPEAT, OASFactory.createSchema()))
                .addParameter(
                        "LongIdempotencyKey",
                        key(
                                REPEAT + " Make it random, since that answer holds a token.",
                                OASFactory.createSchema().minLength(Caller.LONG_KEY_LENGTH)));
    }

    private static Parameter key(String description, Schema schema) {
        return OASFactory.createParameter()
                .name("Idempotency-Key")
                .in(Parameter.In.HEADER)
                .description(description)
                .schema(schema.addType(Schema.SchemaType.STRING).maxLength(Caller.MAX_KEY_LENGTH));
    }
}
