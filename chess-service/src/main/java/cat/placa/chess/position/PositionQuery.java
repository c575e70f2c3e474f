package cat.placa.chess.position;

import cat.placa.chess.rules.Variant;
import cat.placa.chess.rules.notation.FenReader;
import cat.placa.chess.rules.notation.Language;
import cat.placa.http.parameter.Parameters;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The query parameters that give a position, for use with {@code @BeanParam}. */
public class PositionQuery {
    @QueryParam("fen")
    @Parameter(required = true, example = "7k/8/8/8/8/2B5/8/4K3 b - - 0 1")
    @Nullable
    String fen;

    @QueryParam("moves")
    @Parameter(
            description = "Played from the FEN first. SAN or UCI, separated by spaces or commas",
            allowEmptyValue = true)
    @Nullable
    String moves;

    @QueryParam("variant")
    @Parameter(description = "Settles what the FEN's castling letters mean")
    @Nullable
    Variant variant;

    @QueryParam("lang")
    @Parameter(
            description = "The letters of SAN, in and out",
            schema =
                    @Schema(
                            type = SchemaType.STRING,
                            enumeration = {"en", "ca", "es", "fr", "de", "it"},
                            defaultValue = "en"))
    @Nullable
    String lang;

    public GivenPosition read() {
        return GivenPosition.of(FenReader.read(Parameters.required("fen", fen)), variant, moves, language());
    }

    public Language language() {
        return Language.fromCode(lang, "lang", Language.ENGLISH);
    }
}
