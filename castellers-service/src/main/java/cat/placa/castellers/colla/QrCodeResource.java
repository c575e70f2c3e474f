package cat.placa.castellers.colla;

import static cat.placa.castellers.colla.Grant.Kind.TEAM;

import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/colles/{id}/qr-code")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Colles")
public class QrCodeResource {
    private final QrCodes codes;

    QrCodeResource(QrCodes codes) {
        this.codes = codes;
    }

    @POST
    @OpenTo(TEAM)
    @Operation(summary = "Encode a link as a QR code. Nothing is stored")
    public QrCodes.QrCode encodeQrCode(@RestPath UUID id, QrCodes.QrText request) {
        return codes.encode(request);
    }
}
