---
openapi: 3.1.0
components:
  schemas:
    Problem:
      type: object
      required:
      - status
      - title
      - code
      - detail
      properties:
        code:
          type: string
          enum:
          - already-shot
          - already-started
          - board-not-found
          - busy
          - database-unavailable
          - game-not-found
          - game-over
          - idempotency-key-reused
          - impossible-history
          - internal-error
          - invalid-field
          - invalid-idempotency-key
          - invalid-json
          - invalid-length
          - invalid-parameter
          - invalid-rules
          - invalid-size
          - malformed-request
          - method-not-allowed
          - missing-field
          - missing-parameter
          - missing-token
          - no-opponent
          - not-acceptable
          - not-finished
          - not-found
          - not-playing
          - not-your-turn
          - off-board
          - overlap
          - rate-limited
          - request-timeout
          - seat-taken
          - ships-touch
          - too-dense
          - too-large
          - too-many-boards
          - too-many-placements
          - unknown-field
          - unsupported-media-type
          - wrong-fleet
          - wrong-invite
          - wrong-token
          description: It never changes for a kind of error. Later releases may add
            others.
        status:
          type: integer
        title:
          type: string
          description: The name of the status
        detail:
          type: string
          description: "The cause, and what would be right"
        instance:
          type: string
          description: The path of the request
    NewBoard:
      type: object
      examples:
      - size: 5
      properties:
        size:
          type:
          - integer
          - "null"
          format: int32
          default: 5
          maximum: 100
          minimum: 1
    Ship:
      type: object
      required:
      - x
      - "y"
      - length
      - orientation
      examples:
      - x: 0
        "y": 0
        length: 3
        orientation: horizontal
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        length:
          type: integer
          format: int32
        orientation:
          $ref: "#/components/schemas/Orientation"
    Cell:
      type: object
      required:
      - x
      - "y"
      examples:
      - x: 1
        "y": 0
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
    NewGame:
      type: object
      required:
      - opponent
      examples:
      - opponent: computer
        level: hard
        rules:
          preset: classic
      properties:
        opponent:
          $ref: "#/components/schemas/Opponent"
        level:
          description: Only against the computer; normal unless given
          anyOf:
          - $ref: "#/components/schemas/Level"
          - type: "null"
        rules:
          anyOf:
          - $ref: "#/components/schemas/ChosenRules"
          - type: "null"
    NewFleet:
      type: object
      examples:
      - random: true
      properties:
        ships:
          type:
          - array
          - "null"
          items:
            $ref: "#/components/schemas/Ship"
        random:
          type:
          - boolean
          - "null"
    Invitation:
      type: object
      required:
      - invite
      examples:
      - invite: the invite that came with the game
      properties:
        invite:
          type: string
    Report:
      type: object
      required:
      - x
      - "y"
      - result
      examples:
      - x: 4
        "y": 4
        result: hit
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        result:
          $ref: "#/components/schemas/ShotResult"
        ship:
          anyOf:
          - $ref: "#/components/schemas/Ship"
          - type: "null"
    AdviceQuery:
      type: object
      required:
      - shots
      examples:
      - shots:
        - x: 4
          "y": 4
          result: hit
      properties:
        rules:
          anyOf:
          - $ref: "#/components/schemas/ChosenRules"
          - type: "null"
        shots:
          type: array
          items:
            $ref: "#/components/schemas/Report"
    Admission:
      type: object
      required:
      - token
      properties:
        token:
          type: string
    AdviceAnswer:
      type: object
      required:
      - heat
      properties:
        best:
          description: The hard computer's choice; null once the fleet is sunk
          anyOf:
          - $ref: "#/components/schemas/Cell"
          - type: "null"
        heat:
          type: array
          items:
            type: array
            items:
              type: number
              format: double
          description: "heat[y][x] is the estimated chance of a hit"
    Board:
      type: object
      required:
      - id
      - size
      - shots
      - cells
      - ships
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        token:
          type:
          - string
          - "null"
          description: Only in the answer that creates the board
        size:
          type: integer
          format: int32
          examples:
          - 5
        shots:
          type: integer
          format: int32
          examples:
          - 3
          description: Every shot so far
        cells:
          type: array
          items:
            type: array
            items:
              type: string
          description: "cells[y][x]: - for no ship, V for a ship, X for a ship that\
            \ is hit"
        ships:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
    BoardShot:
      type: object
      required:
      - result
      - repeated
      - shots
      - fleetSunk
      properties:
        result:
          $ref: "#/components/schemas/ShotResult"
        repeated:
          type: boolean
          description: Whether this cell had been shot at before
        shots:
          type: integer
          format: int32
          examples:
          - 1
          description: "Every shot so far, this one included"
        fleetSunk:
          type: boolean
    CellView:
      type: object
      required:
      - cell
      properties:
        cell:
          type: string
          examples:
          - V
    ChosenRules:
      type: object
      properties:
        preset:
          default: classic
          anyOf:
          - $ref: "#/components/schemas/Preset"
          - type: "null"
        size:
          type:
          - integer
          - "null"
          format: int32
        fleet:
          type:
          - array
          - "null"
          items:
            type: integer
            format: int32
        touching:
          type:
          - boolean
          - "null"
        shootAgainOnHit:
          type:
          - boolean
          - "null"
        turnSeconds:
          type:
          - integer
          - "null"
          format: int32
    CreatedGame:
      type: object
      required:
      - id
      - token
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        token:
          type: string
        invite:
          type:
          - string
          - "null"
          description: "For a human opponent to join with, once"
    Ending:
      type: string
      enum:
      - fleet-sunk
      - resignation
      - timeout
    Fairness:
      type: object
      required:
      - commitment
      properties:
        commitment:
          type: string
          description: The SHA-256 of the salt and the computer's fleet
        salt:
          type:
          - string
          - "null"
          description: Null until the end
    Game:
      type: object
      required:
      - id
      - status
      - opponent
      - rules
      - yourTurn
      - yourShots
      - opponentShots
      - yourBoard
      - opponentBoard
      - lastEventId
      properties:
        id:
          $ref: "#/components/schemas/UUID"
        status:
          $ref: "#/components/schemas/Status"
        opponent:
          $ref: "#/components/schemas/Opponent"
        level:
          anyOf:
          - $ref: "#/components/schemas/Level"
          - type: "null"
        rules:
          $ref: "#/components/schemas/Rules"
        yourTurn:
          type: boolean
        winner:
          anyOf:
          - $ref: "#/components/schemas/Side"
          - type: "null"
        endedBy:
          anyOf:
          - $ref: "#/components/schemas/Ending"
          - type: "null"
        secondsLeft:
          type:
          - number
          - "null"
          format: double
          description: "Of the current turn, where there is a clock"
        yourShots:
          type: integer
          format: int32
        opponentShots:
          type: integer
          format: int32
        yourBoard:
          $ref: "#/components/schemas/Waters"
        opponentBoard:
          $ref: "#/components/schemas/Waters"
        fairness:
          anyOf:
          - $ref: "#/components/schemas/Fairness"
          - type: "null"
        rematch:
          description: "The id of the rematch, once either player has asked for it"
          anyOf:
          - $ref: "#/components/schemas/UUID"
          - type: "null"
        lastEventId:
          type: integer
          format: int32
          description: The last event that this view includes
    GameShot:
      type: object
      required:
      - result
      - cells
      - replies
      - game
      properties:
        result:
          $ref: "#/components/schemas/ShotResult"
        ship:
          description: The ship that it sank
          anyOf:
          - $ref: "#/components/schemas/Ship"
          - type: "null"
        cells:
          type: array
          items:
            $ref: "#/components/schemas/Cell"
          description: That ship's cells
        replies:
          type: array
          items:
            $ref: "#/components/schemas/Report"
          description: The computer's shots in reply
        game:
          $ref: "#/components/schemas/Game"
    Level:
      type: string
      enum:
      - easy
      - normal
      - hard
    Opponent:
      type: string
      enum:
      - human
      - computer
    Orientation:
      type: string
      enum:
      - horizontal
      - vertical
    Preset:
      type: string
      enum:
      - classic
      - russian
      - small
    Rematch:
      type: object
      required:
      - id
      properties:
        id:
          $ref: "#/components/schemas/UUID"
    Review:
      type: object
      required:
      - yourFleet
      - opponentFleet
      - shots
      properties:
        yourFleet:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
        opponentFleet:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
        shots:
          type: array
          items:
            $ref: "#/components/schemas/ReviewedShot"
    ReviewedShot:
      type: object
      required:
      - by
      - x
      - "y"
      - result
      - chance
      - best
      - bestChance
      properties:
        by:
          $ref: "#/components/schemas/Side"
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        result:
          $ref: "#/components/schemas/ShotResult"
        ship:
          anyOf:
          - $ref: "#/components/schemas/Ship"
          - type: "null"
        chance:
          type: number
          format: double
          description: "Of a hit, from what its player knew"
        best:
          $ref: "#/components/schemas/Cell"
          type: object
          description: The cell with the highest chance then
        bestChance:
          type: number
          format: double
    Rules:
      type: object
      required:
      - size
      - fleet
      - touching
      - shootAgainOnHit
      properties:
        size:
          type: integer
          format: int32
        fleet:
          type: array
          items:
            type: integer
            format: int32
        touching:
          type: boolean
        shootAgainOnHit:
          type: boolean
        turnSeconds:
          type:
          - integer
          - "null"
          format: int32
    Shot:
      type: object
      required:
      - x
      - "y"
      - result
      - repeated
      properties:
        x:
          type: integer
          format: int32
        "y":
          type: integer
          format: int32
        result:
          $ref: "#/components/schemas/ShotResult"
        repeated:
          type: boolean
    ShotResult:
      type: string
      enum:
      - water
      - hit
      - sunk
    Side:
      type: string
      enum:
      - you
      - opponent
    Status:
      type: string
      enum:
      - waiting
      - placing
      - playing
      - finished
    UUID:
      type: string
      format: uuid
      pattern: "[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}"
    Waters:
      type: object
      required:
      - ready
      - cells
      - ships
      - shots
      properties:
        ready:
          type: boolean
          description: Whether its fleet is placed
        cells:
          type: array
          items:
            type: array
            items:
              type: string
        ships:
          type: array
          items:
            $ref: "#/components/schemas/Ship"
          description: "Of the opponent's, only the sunk ones until the end"
        shots:
          type: array
          items:
            $ref: "#/components/schemas/Report"
          description: "Fired at this board, in order"
  responses:
    Problem:
      description: "An error, as in RFC 9457. A 4xx has changed nothing."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  securitySchemes:
    token:
      type: http
      scheme: bearer
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: "A repeat with the same key gets the first answer, and has no second\
        \ effect."
      schema:
        type: string
        maxLength: 255
tags:
- name: Advice
- name: Boards
- name: Games
paths:
  /api/v1/advice:
    post:
      summary: Where to shoot next
      operationId: adviseShot
      tags:
      - Advice
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AdviceQuery"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AdviceAnswer"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/boards:
    post:
      summary: "Create a board, and get its token"
      operationId: createBoard
      tags:
      - Boards
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewBoard"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/boards/{id}:
    get:
      summary: "The board; with Accept: text/plain, its drawing"
      operationId: readBoard
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
            text/plain: {}
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    delete:
      summary: Delete the board and its shots
      operationId: deleteBoard
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/boards/{id}/cells/{x}/{y}:
    get:
      summary: One cell
      operationId: readCell
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - name: x
        in: path
        required: true
        schema:
          type: integer
          format: int32
      - name: "y"
        in: path
        required: true
        schema:
          type: integer
          format: int32
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CellView"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/boards/{id}/ships:
    post:
      summary: "Add a ship (afegeix_vaixell_H, afegeix_vaixell_V)"
      operationId: addShip
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Ship"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Board"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/boards/{id}/shots:
    post:
      summary: Shoot (dispara)
      operationId: shootAtBoard
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Cell"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BoardShot"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
    get:
      summary: The shots in order; a Link header leads on where there are more
      operationId: listShots
      tags:
      - Boards
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - name: after
        in: query
        schema:
          type: integer
          format: int32
          default: 0
          minimum: 0
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: "#/components/schemas/Shot"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games:
    post:
      summary: "Create a game, and get the first player's token"
      operationId: createGame
      tags:
      - Games
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewGame"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CreatedGame"
          description: Created
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/games/{id}:
    get:
      summary: "The game, as this player may see it"
      operationId: readGame
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/events:
    get:
      summary: "A snapshot and then each event, or every event after Last-Event-ID"
      operationId: followGame
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - name: Last-Event-ID
        in: header
        schema:
          type: integer
          format: int32
      responses:
        "200":
          description: OK
          content:
            text/event-stream: {}
        "204":
          description: Last-Event-ID is the final event
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/fleet:
    put:
      summary: "Place the fleet, or place it again before play starts"
      operationId: placeFleet
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewFleet"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/join:
    post:
      summary: "Take the second seat, and get its token"
      operationId: joinGame
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Invitation"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Admission"
        default:
          $ref: "#/components/responses/Problem"
  /api/v1/games/{id}/rematch:
    post:
      summary: "The next game between the same players, with the same tokens"
      operationId: rematch
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rematch"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/resign:
    post:
      summary: Give up
      operationId: resign
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Game"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/review:
    get:
      summary: "After the end: both fleets, and how good each shot was"
      operationId: reviewGame
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Review"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
  /api/v1/games/{id}/shots:
    post:
      summary: Shoot
      operationId: shootInGame
      tags:
      - Games
      parameters:
      - name: id
        in: path
        required: true
        schema:
          $ref: "#/components/schemas/UUID"
      - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Cell"
        required: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameShot"
        default:
          $ref: "#/components/responses/Problem"
      security:
      - token: []
info:
  title: Plaça battleship
  version: "1"
