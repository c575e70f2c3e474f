package cat.placa.castellers.planning;

import cat.placa.access.token.Public;
import cat.placa.castellers.roster.rules.DataFile;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/known-positions")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Planning")
public class KnownPositionResource {
    public record KnownPosition(
            String name,

            @Schema(description = "Its other forms and its synonyms. Case and accents do not matter")
            List<String> forms) {}

    private static final List<KnownPosition> POSITIONS = DataFile.lines("positions.txt").stream()
            .map(line -> List.of(line.split(", ", -1)))
            .map(forms -> new KnownPosition(forms.get(0), forms.subList(1, forms.size())))
            .toList();

    @GET
    @Public
    @Operation(summary = "The positions that every colla knows")
    public List<KnownPosition> listKnownPositions() {
        return POSITIONS;
    }
}
