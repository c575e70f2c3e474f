package cat.placa.http.sample;

public enum SampleErrorCode {
    OFF_THE_PAGE
}
