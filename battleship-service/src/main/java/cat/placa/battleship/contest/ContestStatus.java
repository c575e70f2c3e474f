package cat.placa.battleship.contest;

public enum ContestStatus {
    OPEN,
    RUNNING,
    FINISHED
}
