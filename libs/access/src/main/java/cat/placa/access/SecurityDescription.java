package cat.placa.access;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import jakarta.ws.rs.core.Context;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.Operation;
import org.jboss.jandex.AnnotationTarget;
import org.jboss.jandex.IndexView;

/** Marks in the OpenAPI document each route that takes a {@link Token}. It finds the route's method by the operation's id. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class SecurityDescription implements OASFilter {
    private final Set<String> methodsWithToken;

    public SecurityDescription(IndexView classes) {
        this.methodsWithToken = classes.getAnnotations(Context.class).stream()
                .filter(annotation -> annotation.target().kind() == AnnotationTarget.Kind.METHOD_PARAMETER)
                .map(annotation -> annotation.target().asMethodParameter())
                .filter(parameter -> parameter.type().name().toString().equals(Token.class.getName()))
                .map(parameter -> parameter.method().name())
                .collect(Collectors.toSet());
    }

    @Override
    public Operation filterOperation(Operation operation) {
        return methodsWithToken.contains(operation.getOperationId())
                ? operation.addSecurityRequirement(
                        OASFactory.createSecurityRequirement().addScheme("token"))
                : operation;
    }
}
