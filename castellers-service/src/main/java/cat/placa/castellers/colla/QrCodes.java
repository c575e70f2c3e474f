package cat.placa.castellers.colla;

import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.Encoder;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@ApplicationScoped
public class QrCodes {
    /** In the body, so that a link's token reaches no proxy's log. */
    public record QrText(
            @Schema(examples = "https://example.org/") String text) {}

    public record QrCode(
            @Schema(description = "From the top, without a margin: 1 is a dark square, and 0 a light one")
            List<String> rows) {}

    private static final Map<EncodeHintType, String> IN_UTF_8 = Map.of(EncodeHintType.CHARACTER_SET, "UTF-8");

    QrCode encode(QrText request) {
        try {
            byte[][] squares = Encoder.encode(request.text(), ErrorCorrectionLevel.M, IN_UTF_8)
                    .getMatrix()
                    .getArray();
            return new QrCode(Arrays.stream(squares).map(QrCodes::digits).toList());
        } catch (WriterException tooLong) {
            throw Refusal.invalid(
                    HttpErrorCode.INVALID_FIELD, "'text' does not fit in a QR code, which holds 2,330 bytes.");
        }
    }

    private static String digits(byte[] row) {
        var digits = new StringBuilder();
        for (byte square : row) {
            digits.append(square);
        }
        return digits.toString();
    }
}
