package cat.placa.http.sample;

import cat.placa.http.problem.Refusal;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.jspecify.annotations.Nullable;

/** The application that this library's tests run. Its routes do nothing to get the library's behaviour. */
@Path("/api/notes")
public class NoteResource {
    public enum Ink {
        BLACK,
        DARK_BLUE
    }

    public record Note(@Nullable String text, @Nullable List<Mark> marks) {}

    public record Mark(int line, @Nullable Ink ink) {
        public Mark {
            if (line < 0) {
                throw Refusal.invalid(SampleErrorCode.OFF_THE_PAGE, "The first line is 0.");
            }
        }
    }

    @POST
    public Note echo(Note note) {
        return note;
    }

    @POST
    @Path("/annotated")
    public Note echoAnnotated(@RequestBody(description = "A note") Note note) {
        return note;
    }

    @POST
    @Path("/text")
    public String echoText(String note) {
        return note;
    }
}
