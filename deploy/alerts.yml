# Prometheus's alert rules for the services. They expect each service's job to be named after it, such as chess-service.
groups:
  - name: placa
    rules:
      - alert: PlacaReplicaDown
        expr: up{job=~"(chess|battleship|castellers)-service"} == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: '{{ $labels.job }} does not answer at {{ $labels.instance }}.'

      - alert: PlacaRequestsFailing
        expr: >
          sum by (job) (rate(http_server_requests_seconds_count{job=~"(battleship|castellers)-service", status=~"5.."}[5m]))
          / sum by (job) (rate(http_server_requests_seconds_count[5m])) > 0.05
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: 'More than 5% of the requests to {{ $labels.job }} fail. Look at its database first.'

      - alert: PlacaStreamsNearLimit
        # Nine tenths of the default MAX_STREAMS.
        expr: battleship_streams_open > 4500 or castellers_streams_open > 4500
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: '{{ $labels.job }} will soon refuse event streams at {{ $labels.instance }}. Add a replica.'

      - alert: ChessSearchesRefused
        expr: sum by (job) (rate(chess_searches_refused_total[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Chess keeps refusing searches. Give it more processors or replicas.

      - alert: CastellersUploadsStuck
        expr: max by (job) (castellers_oldest_queued_seconds) > 300
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: An upload has waited for more than five minutes. Look at Kafka, and at the service's log.

      - alert: CastellersDeadLetters
        expr: sum by (job) (increase(castellers_dead_letters_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: An event was set aside. Its headers in the dead-letter topic say why.
