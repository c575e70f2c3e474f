package cat.placa.access.idempotency;

/** A CDI event, fired in the transaction that stores a response, for a service that deletes them with their owner. */
public record ResponseStored(String id) {}
