# promtool test rules deploy/alerts.test.yml
# A check without exp_alerts says that the alert is silent at that time.
rule_files: [alerts.yml]

tests:
  - name: A replica that stays away, but not one that restarts or another program
    interval: 1m
    input_series:
      - {series: 'up{job="chess-service", instance="gone"}', values: 0x10}
      - {series: 'up{job="chess-service", instance="restarted"}', values: 1 1 1 1 0 0 0 1}
      - {series: 'up{job="other", instance="gone"}', values: 0x10}
    alert_rule_test:
      - {alertname: PlacaReplicaDown, eval_time: 4m}
      - alertname: PlacaReplicaDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: {job: chess-service, instance: gone, severity: critical}
            exp_annotations: {summary: chess-service does not answer at gone.}

  - name: A tenth of the requests failing, but not a hundredth or the clients' own mistakes
    interval: 1m
    input_series:
      - {series: 'http_server_requests_seconds_count{job="castellers-service", status="200"}', values: 0+90x10}
      - {series: 'http_server_requests_seconds_count{job="castellers-service", status="503"}', values: 0+10x10}
      - {series: 'http_server_requests_seconds_count{job="battleship-service", status="409"}', values: 0+99x10}
      - {series: 'http_server_requests_seconds_count{job="battleship-service", status="503"}', values: 0+1x10}
    alert_rule_test:
      - alertname: PlacaRequestsFailing
        eval_time: 10m
        exp_alerts:
          - exp_labels: {job: castellers-service, severity: critical}
            exp_annotations: {summary: More than 5% of the requests to castellers-service fail. Look at its database first.}

  - name: Streams count for each replica
    interval: 1m
    input_series:
      - {series: 'battleship_streams_open{job="battleship-service", instance="a"}', values: 4600x10}
      - {series: 'battleship_streams_open{job="battleship-service", instance="b"}', values: 4400x10}
      - {series: 'castellers_streams_open{job="castellers-service", instance="c"}', values: 5000x10}
    alert_rule_test:
      - alertname: PlacaStreamsNearLimit
        eval_time: 6m
        exp_alerts:
          - exp_labels: {job: battleship-service, instance: a, severity: warning}
            exp_annotations: {summary: battleship-service will soon refuse event streams at a. Add a replica.}
          - exp_labels: {job: castellers-service, instance: c, severity: warning}
            exp_annotations: {summary: castellers-service will soon refuse event streams at c. Add a replica.}

  - name: Searches refused for long, but not in one burst
    interval: 1m
    input_series:
      - {series: 'chess_searches_refused_total{job="chess-service"}', values: 0 50x19 51+1x20}
    alert_rule_test:
      - {alertname: ChessSearchesRefused, eval_time: 4m}
      - {alertname: ChessSearchesRefused, eval_time: 15m}
      - alertname: ChessSearchesRefused
        eval_time: 35m
        exp_alerts:
          - exp_labels: {job: chess-service, severity: warning}
            exp_annotations: {summary: Chess keeps refusing searches. Give it more processors or replicas.}

  - name: A stuck upload alerts once, though every replica sees it
    interval: 1m
    input_series:
      - {series: 'castellers_oldest_queued_seconds{job="castellers-service", instance="a"}', values: 0+60x10 0}
      - {series: 'castellers_oldest_queued_seconds{job="castellers-service", instance="b"}', values: 0+60x10 0}
    alert_rule_test:
      - {alertname: CastellersUploadsStuck, eval_time: 5m}
      - alertname: CastellersUploadsStuck
        eval_time: 9m
        exp_alerts:
          - exp_labels: {job: castellers-service, severity: critical}
            exp_annotations:
              summary: An upload has waited for more than five minutes. Look at Kafka, and at the service's log.
      - {alertname: CastellersUploadsStuck, eval_time: 11m}

  - name: A new dead letter, but not an old one or a restart
    interval: 1m
    input_series:
      - {series: 'castellers_dead_letters_total{job="castellers-service"}', values: 3x4 0x4 1x30}
    alert_rule_test:
      - {alertname: CastellersDeadLetters, eval_time: 8m}
      - alertname: CastellersDeadLetters
        eval_time: 11m
        exp_alerts:
          - exp_labels: {job: castellers-service, severity: warning}
            exp_annotations: {summary: An event was set aside. Its headers in the dead-letter topic say why.}
      - {alertname: CastellersDeadLetters, eval_time: 30m}
