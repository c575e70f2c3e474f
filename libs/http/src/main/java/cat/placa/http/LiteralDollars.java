package cat.placa.http;

import io.smallrye.config.ConfigSourceInterceptor;
import io.smallrye.config.ConfigSourceInterceptorContext;
import io.smallrye.config.ConfigValue;
import io.smallrye.config.Priorities;
import jakarta.annotation.Priority;
import org.jspecify.annotations.Nullable;

/** Keeps "$$" in a setting that refers to no other. Expanding it would leave one "$", and so change a password. */
@Priority(LiteralDollars.BEFORE_EXPANSION)
public final class LiteralDollars implements ConfigSourceInterceptor {
    static final int BEFORE_EXPANSION = Priorities.LIBRARY + 299;

    private static final long serialVersionUID = 1;

    @Override
    public @Nullable ConfigValue getValue(ConfigSourceInterceptorContext settings, String name) {
        ConfigValue setting = settings.proceed(name);
        if (setting == null) {
            return null;
        }
        String typed = setting.getValueOrDefault("");
        return typed.contains("$$") && !typed.contains("${") ? setting.withValue(typed.replace("$", "\\$")) : setting;
    }
}
