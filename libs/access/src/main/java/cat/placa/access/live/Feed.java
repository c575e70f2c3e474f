package cat.placa.access.live;

/** What one client is to be told. Its methods are never called at the same time. */
@FunctionalInterface
public interface Feed {

    /** The answer's headers go out with the first frame, so this must send one. It must not block. */
    default void start(EventStream stream) {
        stream.heartbeat();
    }

    /**
     * Reads the database and sends what the client has not had. It is called after the start, and whenever one of the
     * stream's subjects may have changed. A {@link Refusal} ends the stream.
     */
    void catchUp(EventStream stream);
}
