# What the annotations cannot say, for the services with tokens. The build merges it into the served document.
openapi: 3.1.0
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: A repeat with the same key gets the first answer, and has no second effect.
      schema: {type: string, maxLength: 255}
  schemas:
    Problem:
      properties:
        code:
          enum: [database-unavailable, idempotency-key-reused, invalid-idempotency-key, missing-token, rate-limited, wrong-token]
