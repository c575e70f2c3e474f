package cat.placa.access.token;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** A secret that is shown once and stored only as its hash. */
public final class Token {
    private static final SecureRandom RANDOM = new SecureRandom();

    private final String secret;

    public Token(String secret) {
        this.secret = secret;
    }

    public static Token random() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return new Token(Base64.getUrlEncoder().withoutPadding().encodeToString(bytes));
    }

    public String secret() {
        return secret;
    }

    /** A plain hash is enough: 256 random bits cannot be guessed at any speed. */
    public byte[] hash() {
        return Sha256.of(secret);
    }

    public boolean matches(byte @Nullable [] storedHash) {
        return MessageDigest.isEqual(hash(), storedHash);
    }
}
