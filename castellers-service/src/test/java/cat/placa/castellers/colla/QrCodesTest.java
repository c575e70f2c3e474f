package cat.placa.castellers.colla;

import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import org.junit.jupiter.api.Test;

@QuarkusTest
@NeedsKafka
class QrCodesTest {
    @Test
    void theLongestTextFillsTheLargestCodeAndOneMoreByteIsRefused() {
        var colla = CollaClient.create();
        colla.post("/qr-code", Map.of("text", "a".repeat(2330))).statusCode(200).body("rows", hasSize(177));
        colla.post("/qr-code", Map.of("text", "a".repeat(2331))).statusCode(400).body("code", equalTo("invalid-field"));
    }
}
