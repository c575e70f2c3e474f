package cat.placa.access.sample;

import cat.placa.access.AccessSettings;
import cat.placa.http.HttpSettings;
import io.smallrye.config.ConfigMapping;

@ConfigMapping(prefix = "sample")
public interface Settings extends HttpSettings, AccessSettings {}
