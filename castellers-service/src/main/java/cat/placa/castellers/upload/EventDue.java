package cat.placa.castellers.upload;

/** A CDI event: the current transaction has left something for the outbox to publish. */
public record EventDue() {}
