package cat.placa.castellers.upload;

import cat.placa.castellers.rules.ErrorCode;
import cat.placa.http.multipart.MultipartForm;
import cat.placa.http.problem.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The file in a request. A form is taken apart in memory, so that no roster is ever left in a temporary folder. */
public final class SentFile {
    private final @Nullable String name;
    private final byte[] content;

    public SentFile(@Nullable String name, byte[] content) {
        this.name = name;
        this.content = content;
    }

    static SentFile in(String contentType, byte[] body) {
        return isForm(contentType) ? inForm(contentType, body) : new SentFile(null, body);
    }

    static boolean isForm(String contentType) {
        return MultipartForm.isType(contentType);
    }

    public @Nullable String name() {
        return name;
    }

    public byte[] content() {
        return content;
    }

    private static SentFile inForm(String type, byte[] body) {
        MultipartForm form = new MultipartForm(new ByteArrayInputStream(body), type);
        SentFile file = null;
        try {
            for (MultipartForm.Part part = form.next(); part != null; part = form.next()) {
                if (part.field().equalsIgnoreCase("file")) {
                    if (file != null) {
                        throw badForm();
                    }
                    file = new SentFile(part.filename(), part.content().readAllBytes());
                }
            }
        } catch (IOException malformed) {
            throw badForm();
        }
        if (file == null) {
            throw badForm();
        }
        return file;
    }

    private static Refusal badForm() {
        return Refusal.invalid(
                ErrorCode.INVALID_FORM,
                "A multipart body must be complete and have one field 'file', as in curl -F file=@colla.txt.");
    }
}
