package cat.placa.castellers.colla;

import java.time.Instant;
import java.util.UUID;

/** A feature whose use keeps a colla from being deleted as unused. */
public interface CollaActivity {
    boolean wasActiveSince(UUID colla, Instant time);
}
