package cat.placa.http.multipart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.james.mime4j.MimeIOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MultipartFormTest {

    private static final String TYPE = "multipart/form-data; boundary=edge";
    private static final String PART = "--edge\r\nContent-Disposition: form-data";
    private static final String END = "\r\n--edge--\r\n";

    @Test
    void partsKeepTheirNamesAndTheirBytes() throws IOException {
        String body = PART + "; name=\"file\"; filename=\"Lliçà; 1.txt\"\r\n\r\nNúria\r\n--\n\r\n" + PART
                + "; name=note\r\n\r\nx" + END;

        assertThat(read(TYPE, body)).containsExactly("file|Lliçà; 1.txt|Núria\r\n--\n", "note|null|x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "no form", PART + "; name=file\r\n\r\ncut short", PART + "\r\n\r\nno name" + END})
    void aMalformedBodyIsRefused(String body) {
        assertThatExceptionOfType(MimeIOException.class).isThrownBy(() -> read(TYPE, body));
    }

    @Test
    void aFormWithoutABoundaryHasNoParts() throws IOException {
        assertThat(read("multipart/form-data", PART + "; name=file\r\n\r\nx" + END))
                .isEmpty();
    }

    private static List<String> read(String type, String body) throws IOException {
        MultipartForm form = new MultipartForm(new ByteArrayInputStream(body.getBytes(UTF_8)), type);
        List<String> parts = new ArrayList<>();
        for (MultipartForm.Part part = form.next(); part != null; part = form.next()) {
            parts.add(part.field() + "|" + part.filename() + "|"
                    + new String(part.content().readAllBytes(), UTF_8));
        }
        return parts;
    }
}
