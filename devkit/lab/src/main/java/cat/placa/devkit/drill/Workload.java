package cat.placa.devkit.drill;

/** Requests of one kind, sent from several threads, and the check of what they left. */
interface Workload {
    void step();

    /** Checks what the service stored. It is called after the last step, with every server up. */
    void check();
}
