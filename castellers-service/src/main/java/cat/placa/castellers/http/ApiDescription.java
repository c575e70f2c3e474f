package cat.placa.castellers.http;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.Locale;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.media.Schema;

/** Adds to the OpenAPI document what holds for every route. {@code META-INF/openapi.yaml} has the parts that it names. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class ApiDescription implements OASFilter {
    @Override
    public Operation filterOperation(Operation operation) {
        operation.getResponses().removeAPIResponse("400");
        operation
                .getResponses()
                .addAPIResponse("default", OASFactory.createAPIResponse().ref("Problem"));
        return operation;
    }

    /** Whatever exists needs its token, and a write to it takes a key. */
    @Override
    public void filterOpenAPI(OpenAPI document) {
        document.getPaths()
                .getPathItems()
                .forEach((path, routes) -> routes.getOperations().forEach((method, operation) -> {
                    if (path.contains("{id}")) {
                        operation.addSecurityRequirement(
                                OASFactory.createSecurityRequirement().addScheme("token"));
                    }
                    if (path.contains("{id}")
                            && method != PathItem.HttpMethod.GET
                            && !path.matches(".*/(preview|lineups|repertoire)")) {
                        operation.addParameter(OASFactory.createParameter().ref("IdempotencyKey"));
                    }
                }));
    }

    /** As {@link JsonOutput} writes them. */
    @Override
    public Schema filterSchema(Schema schema) {
        if (schema.getEnumeration() != null) {
            schema.setEnumeration(schema.getEnumeration().stream()
                    .<Object>map(
                            name -> name.toString().toLowerCase(Locale.ROOT).replace('_', '-'))
                    .toList());
        }
        return schema;
    }
}
