package cat.placa.http.sample;

import cat.placa.http.HttpSettings;
import io.smallrye.config.ConfigMapping;

@ConfigMapping(prefix = "sample")
public interface Settings extends HttpSettings {}
