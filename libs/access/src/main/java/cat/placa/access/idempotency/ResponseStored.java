package cat.placa.access.idempotency;

import java.util.UUID;

/** A CDI event, fired in the transaction that stores an answer, for a service that deletes answers with their subject. */
public record ResponseStored(String id, UUID subject) {}
