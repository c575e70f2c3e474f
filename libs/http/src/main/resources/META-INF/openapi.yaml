# What the annotations cannot say, for every service. The build merges it into the served document.
openapi: 3.1.0
components:
  responses:
    Problem:
      description: An error, as in RFC 9457. A 4xx has changed nothing.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
  schemas:
    Problem:
      type: object
      required: [status, title, code, detail]
      examples:
        - {status: 400, title: Bad Request, code: invalid-json, detail: 'The body must be a JSON object, between { and }.'}
      properties:
        status: {type: integer}
        title: {type: string}
        detail: {type: string}
        instance: {type: string, description: The path of the request}
        code:
          type: string
          description: It never changes for a kind of error. Later releases may add others.
          enum: [
            busy, internal-error, invalid-field, invalid-json, invalid-parameter, malformed-request, method-not-allowed,
            missing-field, missing-parameter, not-acceptable, not-found, request-timeout, too-large, unknown-field,
            unsupported-media-type]
