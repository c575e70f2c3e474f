#!/bin/sh
# Makes a packaged service start sooner: archive-classes.sh QUARKUS-APP-FOLDER, then java @FOLDER/start.options -jar ...
# It stores the classes that a start loads, already parsed and verified. Only the JVM that made the archive can use it.
set -eu
app=$(cd "$1" && pwd)
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# A rehearsal with no database and no broker. There is no such socket factory, and nothing can listen on port 0.
"$java" -XX:DumpLoadedClassList="$work/classes" -Dquarkus.http.host=127.0.0.1 -Dquarkus.http.port=0 \
  -Dquarkus.datasource.jdbc.url='jdbc:postgresql:none?socketFactory=none' -Dkafka.bootstrap.servers=127.0.0.1:0 \
  -Dquarkus.flyway.migrate-at-start=false -Dquarkus.hibernate-orm.database.start-offline=true \
  -Dquarkus.hibernate-orm.schema-management.strategy=none -jar "$app/quarkus-run.jar" >"$work/log" 2>&1 &
rehearsal=$!
until address=$(grep -o 'http://127.0.0.1:[0-9]*' "$work/log"); do
  kill -0 "$rehearsal" || { cat "$work/log" && exit 1; }
  sleep 0.2
done
curl --silent --output /dev/null "$address/q/health/ready"
kill "$rehearsal"
wait "$rehearsal" || true

"$java" -Xshare:dump -XX:SharedClassListFile="$work/classes" -XX:SharedArchiveFile="$app/classes.jsa" \
  -cp "$app/quarkus-run.jar" >"$work/log" 2>&1 || { cat "$work/log" && exit 1; }

cat >"$app/start.options" <<OPTIONS
"-XX:SharedArchiveFile=$app/classes.jsa"
# At the address that it was made for, the archive is read only where it is used, and replicas share its pages.
-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
# Loading classes would otherwise set off full collections.
-XX:MetaspaceSize=128m
# Most of what runs at the start never runs again, so it is not worth compiling.
-XX:CompileThresholdScaling=4
# Gives back the memory that the compilers borrowed.
-XX:TrimNativeHeapInterval=5000
OPTIONS
