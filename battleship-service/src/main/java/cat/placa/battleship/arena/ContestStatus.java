package cat.placa.battleship.arena;

public enum ContestStatus {
    OPEN,
    RUNNING,
    FINISHED
}
