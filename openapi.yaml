openapi: 3.1.0
info:
  title: Casekeeper
  version: 1.1.0
  description: 'Scores, settles and audits card games played at a real table.


    Send `Authorization: Bearer TOKEN`. A player is named by id, name or alias; replies use current names.

    Every error is an RFC 9457 problem with a stable `code`. A table takes only its own game''s actions and rules:

    `any.result` has every game''s fields, and `french_tarot.result` just that game''s.'
security:
- token: []
paths:
  /api/v1/games:
    get:
      operationId: list_games
      tags:
      - Games
      summary: List the games, each with enough to build a form for its house rules.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_GameView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/replay:
    post:
      operationId: replay_record
      tags:
      - Games
      summary: Score and audit a record, storing nothing.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
            example:
              game: overtrumps
              players:
              - Ann
              - Ben
              - Cy
              - Dee
              actions:
              - type: result
                scores:
                  Ann: 6
                  Ben: -2
                  Cy: -2
                  Dee: -2
  /api/v1/clubs:
    post:
      operationId: create_club
      tags:
      - Clubs
      summary: Start a club. Its currency, the euro by default, cannot be changed. Its time zone is UTC by default.
      description: 'Least role: `admin`.'
      x-role: admin
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClub'
            example:
              name: Thursday tarot
              currency: EUR
    get:
      operationId: list_clubs
      tags:
      - Clubs
      summary: List the clubs that the token can see.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_ClubView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}:
    get:
      operationId: read_club
      tags:
      - Clubs
      summary: Read a club.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: rename_club
      tags:
      - Clubs
      summary: Rename a club, or change its time zone. What was given a bare date keeps that date.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClubChange'
            example:
              name: Friday tarot
  /api/v1/me:
    get:
      operationId: read_me
      tags:
      - Tokens
      summary: Say what the token is and may do.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/tokens:
    post:
      operationId: create_token
      tags:
      - Tokens
      summary: Make a token for the club. Only its hash is kept.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedToken'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
            example:
              role: viewer
    get:
      operationId: list_tokens
      tags:
      - Tokens
      summary: List the club's tokens, revoked ones included.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_TokenView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/invitation:
    post:
      operationId: show_invitation
      tags:
      - Tokens
      summary: Get the viewer's token that a table's QR code holds.
      description: 'The same caller gets the same token each time, until it is revoked.


        Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedToken'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/member-links:
    post:
      operationId: show_member_links
      tags:
      - Tokens
      summary: Get a viewer's token for each player, in their name. Those who were anonymised get none.
      description: 'The same caller gets the same token for a player each time, until it is revoked.


        Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IssuedTokens'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Members'
            example: {}
  /api/v1/clubs/{club}/tokens/{token}:
    patch:
      operationId: rename_token
      tags:
      - Tokens
      summary: Name a token, or with null take its name away.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: token
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TokenChange'
            example:
              name: The tablet in the back room
    delete:
      operationId: revoke_token
      tags:
      - Tokens
      summary: Revoke a token, at once and for good.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: token
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/qr-codes:
    post:
      operationId: draw_qr_code
      tags:
      - Tokens
      summary: Draw a sign-in link as a QR code. A POST keeps the link out of logs; nothing is stored.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCode'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QrText'
            example:
              text: http://cards.example/#token=ck_example
  /api/v1/clubs/{club}/players:
    post:
      operationId: add_player
      tags:
      - Players
      summary: Add a player. Names and aliases are unique in the club, whatever their case.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            example:
              name: Zoé
    get:
      operationId: list_players
      tags:
      - Players
      summary: List the club's players.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_PlayerView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}:
    get:
      operationId: read_player
      tags:
      - Players
      summary: Read a player. The id of one who was merged leads to the one who remains.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: change_player
      tags:
      - Players
      summary: Rename a player, or set their aliases. Every reply then uses the new name, about the past too.
      description: 'Only an owner can do so for a player who was anonymised.


        Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChange'
            example:
              name: Evelyn
              aliases:
              - Evie
  /api/v1/players/{player}/merge:
    post:
      operationId: merge_player
      tags:
      - Players
      summary: Merge this player into another, for good. Ledgers and statistics follow.
      description: 'Two who played in one hand, or both had chips at one table, are refused as `shared_a_table`.


        Least role: `owner`.'
      x-role: owner
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Merge'
            example:
              into: Ann
  /api/v1/players/{player}/anonymise:
    post:
      operationId: anonymise_player
      tags:
      - Players
      summary: Erase a player's name and aliases, and revoke their tokens. Results and typed reasons stay.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/presets:
    post:
      operationId: save_preset
      tags:
      - House rules
      summary: Save house rules under a name, for tables to open with as their `preset`.
      description: 'Saving a name again replaces it, and never touches a table that is already open.


        Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPreset'
            example:
              name: Ours
              game: overtrumps
              rules: {}
    get:
      operationId: list_presets
      tags:
      - House rules
      summary: List the club's saved house rules.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_PresetView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/presets/{preset}:
    delete:
      operationId: delete_preset
      tags:
      - House rules
      summary: Forget saved house rules. Tables that opened with them keep theirs.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: preset
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/games:
    get:
      operationId: list_games_of_club
      tags:
      - A club's own games
      summary: List the games that the club can open a table of, its own first.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_GameView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: add_game
      tags:
      - A club's own games
      summary: Add a game by its definition, whose worked examples must come out as they say.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DefinedGameView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              definition: "game: knockout\ntitle: Knockout\nplayers: 2 to 7\nhand:\n  tricks: {label: Tricks, is:\
                \ 0 to 7 each}\nscore:\n  Tricks: tricks\nexamples:\n  Two play: {players: [Ann, Ben], hand: {tricks:\
                \ {Ann: 5, Ben: 2}}, scores: {Ann: 5, Ben: 2}}\n"
  /api/v1/clubs/{club}/game-trials:
    post:
      operationId: try_game
      tags:
      - A club's own games
      summary: Read a definition, check its examples and score some actions by it, storing nothing.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrialResult'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameTrial'
            example:
              definition: "game: knockout\ntitle: Knockout\nplayers: 2 to 7\nhand:\n  tricks: {label: Tricks, is:\
                \ 0 to 7 each}\nscore:\n  Tricks: tricks\nexamples:\n  Two play: {players: [Ann, Ben], hand: {tricks:\
                \ {Ann: 5, Ben: 2}}, scores: {Ann: 5, Ben: 2}}\n"
  /api/v1/clubs/{club}/games/{game}:
    get:
      operationId: read_game
      tags:
      - A club's own games
      summary: Read a game, the club's own or built in, with its definition.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: game
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DefinedGameView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: change_game
      tags:
      - A club's own games
      summary: Replace the definition of one of the club's own games. Tables that are open keep theirs.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: game
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DefinedGameView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameChange'
            example:
              definition: "game: knockout\ntitle: Knockout\nplayers: 2 to 7\nhand:\n  tricks: {label: Tricks, is:\
                \ 0 to 7 each}\nscore:\n  Tricks: tricks\nexamples:\n  Two play: {players: [Ann, Ben], hand: {tricks:\
                \ {Ann: 5, Ben: 2}}, scores: {Ann: 5, Ben: 2}}\n"
    delete:
      operationId: remove_game
      tags:
      - A club's own games
      summary: Remove one of the club's own games, and its presets. Its tables stay, and can still be played.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: game
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/games/{game}/definition:
    get:
      operationId: export_game
      tags:
      - A club's own games
      summary: Export a game's definition as a file.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: game
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/yaml:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/games/{game}/copy:
    get:
      operationId: copy_game
      tags:
      - A club's own games
      summary: Give a game's definition under a name that is free, to change and then add. It stores nothing.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: game
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameCopy'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/game:
    get:
      operationId: read_game_of_table
      tags:
      - A club's own games
      summary: 'Read the game as this table plays it: by the definition in its opening, and under its house rules.'
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DefinedGameView'
        '304':
          description: Not Modified
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/tables:
    post:
      operationId: open_table
      tags:
      - Tables
      summary: Open a table. A `preset` is one of the club's own, or else one that is built in.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTable'
            example:
              game: overtrumps
              players:
              - Ann
              - Ben
              - Cy
              - Dee
              rate: '0.05'
    get:
      operationId: list_tables
      tags:
      - Tables
      summary: List the club's tables, the latest first. Paging gives each once, whatever is opened meanwhile.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: player
        in: query
        required: false
        schema:
          x-kind: player
          type: string
          description: Only tables where they have had a seat.
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: closed
        in: query
        required: false
        schema:
          type: boolean
          description: Only closed tables, or only open ones.
      - name: in_tournament
        in: query
        required: false
        schema:
          type: boolean
          description: Only tournaments' tables, or only others.
      - name: order
        in: query
        required: false
        schema:
          type: string
          description: 'The latest first. Default: `"opened"`.'
          enum:
          - opened
          - played
      - name: withdrawn
        in: query
        required: false
        schema:
          description: 'List those that have been withdrawn instead. Default: `false`.'
          type: boolean
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_TableSummary_'
        '304':
          description: Not Modified
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}:
    get:
      operationId: read_table
      tags:
      - Tables
      summary: Read a table's state, now or as it was at a past version.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: at
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: A past version.
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableView'
        '304':
          description: Not Modified
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/report:
    get:
      operationId: read_report
      tags:
      - Tables
      summary: Read the balances and every hand, with its working and findings.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
        '304':
          description: Not Modified
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/receipt:
    get:
      operationId: read_receipt
      tags:
      - Tables
      summary: Read the receipt that closing the table gave. It stays the same through later rulings.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
        '304':
          description: Not Modified
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/rematch:
    get:
      operationId: read_rematch
      tags:
      - Tables
      summary: Say at which table the game was played again.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rematch'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: open_rematch
      tags:
      - Tables
      summary: Open a table to play a won game again, or give the one that has been opened already.
      description: 'It has the same definition, house rules, stakes and partners, and the deal passes on. The won
        table is

        closed, unless it has chips to count or lies behind the lock.


        Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rematch'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/withdrawal:
    get:
      operationId: preview_withdrawal
      tags:
      - Tables
      summary: Say what withdrawing a table would do.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/events.projections.withdrawals.Effect'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: withdraw_table
      tags:
      - Tables
      summary: Withdraw a table from the lists, the books and the statistics, with its payments. Its log stays.
      description: 'A recorder may withdraw only one at which nothing stands. Payments make it `needs_confirming`.


        Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/events.projections.withdrawals.Effect'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakingBack'
            example:
              reason: opened twice
  /api/v1/tables/{table}/reinstatement:
    get:
      operationId: preview_reinstatement
      tags:
      - Tables
      summary: Say what bringing back a withdrawn table would do.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/events.projections.withdrawals.Effect'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: reinstate_table
      tags:
      - Tables
      summary: Bring back a withdrawn table, with its payments. Whoever could withdraw it may.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/events.projections.withdrawals.Effect'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakingBack'
            example:
              reason: the wrong one
  /api/v1/tables/{table}/actions:
    post:
      operationId: record_actions
      tags:
      - Tables
      summary: 'Record one action, or `{"actions": [...]}`, all or nothing.'
      description: 'A viewer may only `dispute`, and only an owner may make or change a ruling.


        Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recorded'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Submission'
            example:
              type: adjust
              amounts:
                Ann: -2
                Ben: 2
              reason: misdeal
    get:
      operationId: list_actions
      tags:
      - History
      summary: List the actions as they stand after corrections, after the number `after`.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'Default: `0`.'
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_SlotView_'
        '304':
          description: Not Modified
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/preview:
    post:
      operationId: preview_actions
      tags:
      - Tables
      summary: Say what actions would do, storing nothing.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: If-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preview'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Submission'
            example:
              type: adjust
              amounts:
                Ann: -2
                Ben: 2
              reason: misdeal
  /api/v1/tables/{table}/hands:
    get:
      operationId: list_hands
      tags:
      - Hands
      summary: List hands by number. With `after`, a page can follow a table by fetching only what changed.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      - name: after
        in: query
        required: false
        schema:
          description: 'Only hands that changed after this version. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: first
        in: query
        required: false
        schema:
          description: 'Only hands from this number on. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_HandReport_'
        '304':
          description: Not Modified
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/hands/{number}:
    get:
      operationId: read_hand
      tags:
      - Hands
      summary: Read one hand, with who corrected what in it, when and why.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandDetail'
        '304':
          description: Not Modified
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/events:
    get:
      operationId: list_events
      tags:
      - History
      summary: List the events of a table's log, after the version `after`.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'Default: `0`.'
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_EventView_'
        '304':
          description: Not Modified
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/ledger:
    get:
      operationId: list_ledger
      tags:
      - History
      summary: List every transfer, and every reversal of one.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_LedgerLine_'
        '304':
          description: Not Modified
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/record:
    get:
      operationId: read_record
      tags:
      - History
      summary: Export the table as a record, corrections included, which `replay` and imports read.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        '304':
          description: Not Modified
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            ETag:
              $ref: '#/components/headers/ETag'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/log:
    get:
      operationId: export_log
      tags:
      - History
      summary: Export the log with its hashes, for `casekeeper verify`. A viewer's stops before an unfinished hand.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExportedLog'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/events:
    get:
      operationId: list_club_events
      tags:
      - Feed
      summary: List every event of the club exactly once, each stream's in order.
      description: 'With `Accept: text/event-stream` the reply stays open, and sends each item as one `data:` line.
        Its `id:`

        is a cursor, and `Last-Event-ID` resumes from any cursor.


        Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: From an earlier reply, or `latest` to pass over all that has happened.
      - name: Last-Event-ID
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FeedPage'
            text/event-stream:
              schema:
                type: string
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/audits:
    post:
      operationId: audit_table
      tags:
      - Audits and jobs
      summary: Verify the chain, replay the table, compare the ledger, and examine a hand or each disputed one.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobStarted'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AuditRequest'
            example: {}
  /api/v1/clubs/{club}/audits:
    post:
      operationId: audit_club
      tags:
      - Audits and jobs
      summary: Audit every table of the club.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobStarted'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/disputes:
    get:
      operationId: list_disputes
      tags:
      - Audits and jobs
      summary: List the hands that are disputed and have had no ruling since.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_DisputedHand_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/what-if:
    post:
      operationId: what_if_at_table
      tags:
      - Audits and jobs
      summary: Score the table's finished hands again under other house rules. It changes nothing.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobStarted'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OtherRules'
            example:
              rules: {}
  /api/v1/clubs/{club}/what-if:
    post:
      operationId: what_if_in_club
      tags:
      - Audits and jobs
      summary: Score a period's tables of one game again under other house rules. It changes nothing.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobStarted'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OtherRulesForAClub'
            example:
              game: overtrumps
              rules: {}
  /api/v1/jobs/{job}:
    get:
      operationId: read_job
      tags:
      - Audits and jobs
      summary: Read a job's progress, and its result. It is kept for 30 days.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: job
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/agreements:
    get:
      operationId: list_agreements
      tags:
      - Checking
      summary: Say who has agreed each hand and the closing totals, and whether those have changed since.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Agreements'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/agreements:
    post:
      operationId: agree
      tags:
      - Checking
      summary: Agree a hand or the closing totals, as the token's player, who must have sat at the table.
      description: 'If the figures are no longer those that are sent, it is `scores_changed`. Agreeing twice adds
        nothing.

        The event goes in the club''s log, so it neither waits for the table nor moves its version.


        Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AgreementView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAgreement'
            example:
              table: tb_0123456789abcdef
              hand: 1
              scores:
                Ann: 1
                Ben: -1
  /api/v1/clubs/{club}/retractions:
    post:
      operationId: retract
      tags:
      - Checking
      summary: Take back the token's player's agreement, if there is one. Both stay in the club's log.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Subject'
            example:
              table: tb_0123456789abcdef
              hand: 1
  /api/v1/players/{player}/news:
    get:
      operationId: read_news
      tags:
      - Checking
      summary: List what has changed a player's results or balance since they last looked, by whom and why.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: seen
        in: query
        required: false
        schema:
          description: 'Also what they have already read. Default: `false`.'
          type: boolean
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/News'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/looks:
    post:
      operationId: note_a_look
      tags:
      - Checking
      summary: Say that the player has read their news. Whatever came meanwhile is still new.
      description: 'It takes a token that was made for that player: not even an owner''s will do.


        Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Look'
            example:
              seen: {}
  /api/v1/tables/{table}/settlement:
    get:
      operationId: settle_table
      tags:
      - Money
      summary: Say who pays whom at a table and why, net of what has been paid and leaving out an open hand.
      description: 'To mark a transfer paid, send it as a payment, with this table''s id as its `table`.


        Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: through
        in: query
        required: false
        schema:
          x-kind: account
          type: string
          description: Everybody pays, or is paid by, this one.
      - name: steady
        in: query
        required: false
        schema:
          description: 'Paying one transfer in full leaves the others as they are. Default: `false`.'
          type: boolean
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableSettlement'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/balances:
    get:
      operationId: read_balances
      tags:
      - Money
      summary: Say what each is owed in money, across the club's tables, payments and postings.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ClubBalances'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/settlement:
    get:
      operationId: settle_club
      tags:
      - Money
      summary: Give the fewest transfers that clear the club's balances.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: through
        in: query
        required: false
        schema:
          x-kind: account
          type: string
          description: Everybody pays, or is paid by, this one.
      - name: steady
        in: query
        required: false
        schema:
          description: 'Paying one transfer in full leaves the others as they are. Default: `false`.'
          type: boolean
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Settlement'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/revision:
    get:
      operationId: read_revision
      tags:
      - Money
      summary: Give a text that changes whenever a balance or a settlement may have. Poll this, and not those.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Revision'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/payments:
    post:
      operationId: record_payment
      tags:
      - Money
      summary: Record that one has paid another, in whole or in part. Either may be the `house`.
      description: 'With a `table` it counts towards that table''s settlement, and is in that settlement''s `unit`.

        With `books_version` it is refused as `already_paid` if somebody has marked the same debt paid since.

        Without, it is stored, and `overpaid` shows a debt that has been paid twice or a misplaced decimal point.

        It confirms a remittance that is waiting for the same payment.


        Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecordedPayment'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPayment'
            example:
              from: Ben
              to: Ann
              amount: 150
    get:
      operationId: list_payments
      tags:
      - Money
      summary: List the club's payments, or one table's, the latest first. Reversed ones stay in the list.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      - name: table
        in: query
        required: false
        schema:
          type: string
          maxLength: 40
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_PaymentView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/payments/{payment}/reversal:
    post:
      operationId: reverse_payment
      tags:
      - Money
      summary: Take back a payment, so that the amount is owed again. A second time is `already_reversed`.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: payment
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaymentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReversal'
            example:
              reason: a slip
  /api/v1/clubs/{club}/remittances:
    post:
      operationId: remit
      tags:
      - Money
      summary: Say that the token's player has paid. It moves no money until the payee confirms it.
      description: 'While one is waiting, the same again adds nothing, and another amount is `already_remitted`.


        Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RemittanceView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRemittance'
            example:
              to: Ben
              amount: 150
    get:
      operationId: list_remittances
      tags:
      - Money
      summary: List what players say that they have paid, the latest first.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      - name: player
        in: query
        required: false
        schema:
          x-kind: account
          type: string
          description: As payer or payee.
      - name: waiting
        in: query
        required: false
        schema:
          type: boolean
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_RemittanceView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/remittances/{remittance}/answers:
    post:
      operationId: answer_remittance
      tags:
      - Money
      summary: '`confirm` or `decline` it as its payee or an owner, or `cancel` it as its payer.'
      description: 'Confirming records the payment. If one between the same two has been recorded meanwhile, it
        is

        `already_paid`. `reopen` takes the payee''s answer back, with any payment that it recorded.


        Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: remittance
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RemittanceView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAnswer'
            example:
              reply: confirm
  /api/v1/players/{player}/payee:
    get:
      operationId: read_payee
      tags:
      - Money
      summary: Say how to pay a player. Casekeeper moves no money, and contacts no service.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: amount
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000000000000000
          description: In minor units, for `pay_link` and `qr_code`.
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PayeeView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: change_payee
      tags:
      - Money
      summary: Set or erase a player's IBAN or link. It takes an owner's token, or one that was made for that player.
      description: 'In a link, `{amount}` stands for the amount. PayPal.Me, UPI and payto links need none.


        Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PayeeView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PayeeChange'
            example:
              link: https://paypal.me/ann
  /api/v1/clubs/{club}/expenses:
    post:
      operationId: record_expense
      tags:
      - Money
      summary: Share out what one has paid for several, such as the food.
      description: 'With a `table` that is played for money, it goes into that table''s settlement as well as the
        club''s.


        Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExpenseView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewExpense'
            example:
              paid_by: Ann
              amount: 2400
              among:
              - Ann
              - Ben
              - Cy
              reason: pizza
    get:
      operationId: list_expenses
      tags:
      - Money
      summary: List the club's shared expenses, or one table's, the latest first.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      - name: table
        in: query
        required: false
        schema:
          type: string
          maxLength: 40
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_ExpenseView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/expenses/{expense}/reversal:
    post:
      operationId: reverse_expense
      tags:
      - Money
      summary: Take back a shared expense. A second time is `already_reversed`.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: expense
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExpenseView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReversal'
            example:
              reason: a slip
  /api/v1/clubs/{club}/postings:
    post:
      operationId: post_to_the_house
      tags:
      - Money
      summary: Charge dues, award a prize, or write off a balance, with the `house` on the other side.
      description: 'A write-off brings the player''s balance towards zero, from either side, and never past it.


        Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PostingView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPosting'
            example:
              kind: dues
              player: Ann
              amount: 500
    get:
      operationId: list_postings
      tags:
      - Money
      summary: List dues, entry fees, prizes and write-offs, the latest first.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_PostingView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/postings/{posting}/reversal:
    post:
      operationId: reverse_posting
      tags:
      - Money
      summary: Take back a posting. A second time is `already_reversed`.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: posting
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PostingView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReversal'
            example:
              reason: a slip
  /api/v1/clubs/{club}/dues:
    post:
      operationId: charge_dues
      tags:
      - Money
      summary: Charge several players the same dues in one step. To count in a season, they must be `dated` in it.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_PostingView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDues'
            example:
              amount: 500
              dated: '2026-11-30'
  /api/v1/clubs/{club}/dues/{batch}/reversal:
    post:
      operationId: reverse_dues
      tags:
      - Money
      summary: Take back all that still stands of a `batch` of dues. If none does, it is `already_reversed`.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: batch
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_PostingView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReversal'
            example:
              reason: a slip
  /api/v1/clubs/{club}/lock:
    post:
      operationId: lock_season
      tags:
      - Money
      summary: Lock the books through a day, move the lock, or lift it.
      description: 'Up to that day, only an owner can open or change a table, import one, or record a payment or
        an

        expense. It waits for whatever is being recorded, so nothing else arrives behind it.


        Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonLock'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonLock'
            example:
              through: '2020-12-31'
  /api/v1/clubs/{club}/seasons:
    post:
      operationId: add_season
      tags:
      - Money
      summary: Name a period. Both days are included, and seasons may overlap.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeason'
            example:
              name: Autumn 2026
              from: '2026-09-01'
              until: '2026-11-30'
    get:
      operationId: list_seasons
      tags:
      - Money
      summary: List the club's seasons, the latest first. Their `from` and `until` suit any period.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_SeasonView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/seasons/{season}:
    patch:
      operationId: change_season
      tags:
      - Money
      summary: Rename a season, or change its dates. No money moves.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: season
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonChange'
            example:
              name: Autumn
    delete:
      operationId: delete_season
      tags:
      - Money
      summary: Forget a season, with its championship's scoring and public link. Its tables and payments stay.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: season
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/statement:
    get:
      operationId: read_statement
      tags:
      - Money
      summary: Explain a player's balance in money, line by line. A sheet has 12.50 where JSON has 1250.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      - name: plain
        in: query
        required: false
        schema:
          description: 'A sheet for players to read, in their language, in place of one for programs. Default: `false`.'
          type: boolean
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Statement'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/exports/ledger:
    get:
      operationId: export_club_ledger
      tags:
      - Money
      summary: 'Export the club''s money as a sheet: a row for each player in each table, payment and posting.'
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - xlsx
          description: 'Default: `"csv"`.'
      - name: plain
        in: query
        required: false
        schema:
          description: 'A sheet for players to read, in their language, in place of one for programs. Default: `false`.'
          type: boolean
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/tournaments:
    post:
      operationId: open_tournament
      tags:
      - Tournaments
      summary: Open a tournament. Its game, rules and rate are those of each of its tables.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Friday
              game: overtrumps
              players:
              - Ann
              - Ben
              - Cy
              - Dee
              - Eve
              table_size: 4
              rounds: 5
              hands: 4
              seating: fresh
    get:
      operationId: list_tournaments
      tags:
      - Tournaments
      summary: List the club's tournaments, the latest opened first, but for those that were cancelled.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_TournamentSummary_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}:
    get:
      operationId: read_tournament
      tags:
      - Tournaments
      summary: Read who sits where, which tables are still playing, and the standings.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: change_terms
      tags:
      - Tournaments
      summary: Change what is given. The rounds that have been drawn keep their seats and their number of hands.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTerms'
            example:
              rounds: 6
  /api/v1/tournaments/{tournament}/finish:
    post:
      operationId: finish_tournament
      tags:
      - Tournaments
      summary: End the last round, and close the tables. The standings go on following corrections and rulings.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Finish'
            example:
              confirm: true
  /api/v1/tournaments/{tournament}/cancellation:
    post:
      operationId: cancel_tournament
      tags:
      - Tournaments
      summary: Take a tournament off the list. Its rounds, fees and prizes must have been taken back.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Cancellation'
            example:
              reason: opened twice
  /api/v1/tournaments/{tournament}/reopening:
    post:
      operationId: reopen_tournament
      tags:
      - Tournaments
      summary: Take back the finish, or the cancellation. Tables that were closed stay closed.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/events:
    get:
      operationId: list_tournament_events
      tags:
      - Tournaments
      summary: List the events of a tournament's own log, after the version `after`.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      - name: after
        in: query
        required: false
        schema:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: 'Default: `0`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_EventView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/arrivals:
    post:
      operationId: enter_players
      tags:
      - Tournaments
      summary: Put latecomers, or those who had left, in the draws to come. Pairs go two by two.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SomePlayers'
            example:
              players:
              - Eve
  /api/v1/tournaments/{tournament}/departures:
    post:
      operationId: withdraw_players
      tags:
      - Tournaments
      summary: Leave players, and their partners, out of the draws to come. What they have scored stands.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SomePlayers'
            example:
              players:
              - Eve
  /api/v1/tournaments/{tournament}/penalties:
    post:
      operationId: penalise
      tags:
      - Tournaments
      summary: Count points against a player in the standings. Unlike a table's `adjust`, nobody gains them.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPenalty'
            example:
              player: Ann
              points: 10
  /api/v1/tournaments/{tournament}/penalties/{penalty}:
    delete:
      operationId: lift_penalty
      tags:
      - Tournaments
      summary: Take back a penalty.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: penalty
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/rounds:
    post:
      operationId: draw_round
      tags:
      - Tournaments
      summary: End the round that is on, draw the next, and open its tables.
      description: 'If the tournament has a number of `hands` and a table has not played them, it is `needs_confirming`.


        Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
            example: {}
  /api/v1/tournaments/{tournament}/rounds/{number}/reversal:
    post:
      operationId: take_back_round
      tags:
      - Tournaments
      summary: Take back the latest draw, and withdraw its tables, if nothing stands at any of them.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Mistake'
            example: {}
  /api/v1/tournaments/{tournament}/rounds/{number}/swaps:
    post:
      operationId: swap_seats
      tags:
      - Tournaments
      summary: Swap two players, or their pairs, before their tables begin. One may have a bye, or have just come.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Swap'
            example:
              player: Ann
              other: Ben
  /api/v1/tables/{table}/scorers:
    post:
      operationId: create_scorers_token
      tags:
      - Tournaments
      summary: Get a token that records at this table of a tournament alone, and only during its round.
      description: 'The same caller gets the same token each time, until it is revoked.


        Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScorersToken'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/money:
    get:
      operationId: read_purse
      tags:
      - Tournaments
      summary: Read the entry fees and prizes that stand in the club's books.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Purse'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/fees:
    post:
      operationId: charge_entry_fees
      tags:
      - Tournaments
      summary: Make each player's entry fee this much, against the `house`. Nobody pays twice, and 0 takes it back.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Purse'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryFee'
            example:
              amount: 500
  /api/v1/tournaments/{tournament}/prizes/preview:
    post:
      operationId: preview_prizes
      tags:
      - Tournaments
      summary: Say who would win what. Those who share a rank share the prizes of the places that they fill.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrizeList'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Places'
            example:
              places:
              - 1500
              - 1000
  /api/v1/tournaments/{tournament}/prizes:
    post:
      operationId: award_prizes
      tags:
      - Tournaments
      summary: Make the prizes these, from the `house`, mending any that were awarded. No `places` takes them back.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Purse'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Prizes'
            example:
              places:
              - 1500
              - 1000
  /api/v1/clubs/{club}/seasons/{season}/championship:
    get:
      operationId: read_championship
      tags:
      - Results
      summary: Rank the players over the season's tournaments, as they stand after every correction.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: season
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: score_championship
      tags:
      - Results
      summary: Choose how the championship is decided, in place of any earlier choice. No money moves.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: season
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChampionshipView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Scoring'
            example:
              by: places
              points:
              - 10
              - 6
              - 4
              - 2
              best: 8
  /api/v1/tournaments/{tournament}/results:
    get:
      operationId: export_results
      tags:
      - Results
      summary: Give the standings under headings that people can read.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultsSheet'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/seasons/{season}/results:
    get:
      operationId: export_championship
      tags:
      - Results
      summary: Give the championship under headings that people can read.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: season
        in: path
        required: true
        schema:
          type: string
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultsSheet'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/seating:
    get:
      operationId: export_seating
      tags:
      - Results
      summary: Give a row for each player in each round. A bye has no table.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - xlsx
          description: 'Default: `"csv"`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/public-links:
    get:
      operationId: list_public_links
      tags:
      - Results
      summary: List all that the club has made public, the latest first.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_PublicLinkView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tournaments/{tournament}/public-link:
    post:
      operationId: publish_tournament
      tags:
      - Results
      summary: Let anybody with the link read the standings. If there is a link already, it is given.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLinkView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: unpublish_tournament
      tags:
      - Results
      summary: Revoke the link, at once and for good. A later one has another address.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: tournament
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/seasons/{season}/public-link:
    post:
      operationId: publish_championship
      tags:
      - Results
      summary: Let anybody with the link read the championship. If there is a link already, it is given.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: season
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PublicLinkView'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: unpublish_championship
      tags:
      - Results
      summary: Revoke the link, at once and for good. A later one has another address.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: season
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/imports:
    post:
      operationId: import_file
      tags:
      - Imports and exports
      summary: Import a CSV, TSV, xlsx or ods sheet, a BG Stats export or records in JSON, all or nothing.
      description: 'The file is the body, or a form''s one file. What it leaves open is refused as `ambiguous_sheet`,
        with a

        `question` whose `option` is the parameter that answers it. The job''s result is like a preview.


        Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: rows
        in: query
        required: false
        schema:
          type: string
          enum:
          - hands
          - running
          description: Whether a row is a single hand or the running totals.
      - name: each_date
        in: query
        required: false
        schema:
          type: string
          enum:
          - continues
          - restarts
          description: What running totals do at a new date, or a new hand 1.
      - name: last_row
        in: query
        required: false
        schema:
          type: string
          enum:
          - hand
          - totals
          description: What a last row is when it equals the sum of the others.
      - name: shape
        in: query
        required: false
        schema:
          type: string
          enum:
          - scores
          - tarot
          description: Whether to take a tarot sheet's own scores, or to score its contracts again.
      - name: date_order
        in: query
        required: false
        schema:
          type: string
          enum:
          - dmy
          - mdy
          description: Day first or month first.
      - name: year
        in: query
        required: false
        schema:
          description: The year of dates that have none.
          type: integer
          minimum: 1900
          maximum: 2200
      - name: date
        in: query
        required: false
        schema:
          type: string
          description: The date of rows that have none, as 2026-03-14.
      - name: decimal_mark
        in: query
        required: false
        schema:
          type: string
          enum:
          - ','
          - .
          description: The mark before the decimals.
      - name: encoding
        in: query
        required: false
        schema:
          description: A text file's encoding, such as cp1251.
          type: string
          maxLength: 40
      - name: worksheet
        in: query
        required: false
        schema:
          description: The worksheet to read, by name.
          type: string
          maxLength: 200
      - name: header_line
        in: query
        required: false
        schema:
          description: The line that holds the headings.
          type: integer
          minimum: 1
      - name: columns
        in: query
        required: false
        schema:
          type: string
          description: 'a JSON object of roles Default: `"{}"`.'
      - name: players
        in: query
        required: false
        schema:
          type: string
          description: 'a JSON array of names Default: `"[]"`.'
      - name: name
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: The game's name, by which statistics group a tally.
      - name: rate
        in: query
        required: false
        schema:
          description: Money for each point or chip, such as 0.05.
          examples:
          - '0.05'
          type: string
      - name: scale
        in: query
        required: false
        schema:
          type: string
          description: a power of ten
      - name: decimals
        in: query
        required: false
        schema:
          description: Rounds amounts to so many decimals.
          type: integer
          minimum: 0
          maximum: 4
      - name: check_totals
        in: query
        required: false
        schema:
          type: boolean
          description: Whether the sheet's own totals must agree with its rows, as they must unless you say.
      - name: aliases
        in: query
        required: false
        schema:
          type: string
          description: 'a JSON object of names Default: `"{}"`.'
      - name: game
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: The one game to take from a BG Stats export.
      - name: zero_sum
        in: query
        required: false
        schema:
          type: boolean
          description: Whether each hand's scores must sum to zero.
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
          description: Whether the lowest score is the best.
      - name: gap
        in: query
        required: false
        schema:
          type: string
          enum:
          - house
          - shared
          description: Who bears it when the chips counted are not those bought.
      - name: petit_yes
        in: query
        required: false
        schema:
          type: string
          enum:
          - attack
          - defence
          description: Whose petit au bout it is when a sheet only says yes.
      - name: misere_points
        in: query
        required: false
        schema:
          description: What each player pays for a misère.
          type: integer
          minimum: 0
          maximum: 1000000000
      - name: rules
        in: query
        required: false
        schema:
          type: string
          description: 'a JSON object of house rules Default: `"{}"`.'
      - name: paid
        in: query
        required: false
        schema:
          description: 'Whether what the tables come to has already been paid. Default: `false`.'
          type: boolean
      - name: changed
        in: query
        required: false
        schema:
          type: string
          enum:
          - add
          - skip
          description: What to do with a table that differs from its earlier import.
      - name: amend
        in: query
        required: false
        schema:
          type: boolean
          description: Whether tables imported before take this rate, name and way of winning.
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobStarted'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
    get:
      operationId: list_imports
      tags:
      - Imports and exports
      summary: List the imports that changed something, the latest first. Reversed ones stay in the list.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: limit
        in: query
        required: false
        schema:
          type: integer
          minimum: 1
          maximum: 1000
          description: 'Default: `500`.'
      - name: cursor
        in: query
        required: false
        schema:
          type: string
          description: 'Default: `0`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Page_ImportView_'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/imports/preview:
    post:
      operationId: preview_import
      tags:
      - Imports and exports
      summary: Say what tables, players and totals an import would add, storing nothing.
      description: 'Least role: `recorder`.'
      x-role: recorder
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: rows
        in: query
        required: false
        schema:
          type: string
          enum:
          - hands
          - running
          description: Whether a row is a single hand or the running totals.
      - name: each_date
        in: query
        required: false
        schema:
          type: string
          enum:
          - continues
          - restarts
          description: What running totals do at a new date, or a new hand 1.
      - name: last_row
        in: query
        required: false
        schema:
          type: string
          enum:
          - hand
          - totals
          description: What a last row is when it equals the sum of the others.
      - name: shape
        in: query
        required: false
        schema:
          type: string
          enum:
          - scores
          - tarot
          description: Whether to take a tarot sheet's own scores, or to score its contracts again.
      - name: date_order
        in: query
        required: false
        schema:
          type: string
          enum:
          - dmy
          - mdy
          description: Day first or month first.
      - name: year
        in: query
        required: false
        schema:
          description: The year of dates that have none.
          type: integer
          minimum: 1900
          maximum: 2200
      - name: date
        in: query
        required: false
        schema:
          type: string
          description: The date of rows that have none, as 2026-03-14.
      - name: decimal_mark
        in: query
        required: false
        schema:
          type: string
          enum:
          - ','
          - .
          description: The mark before the decimals.
      - name: encoding
        in: query
        required: false
        schema:
          description: A text file's encoding, such as cp1251.
          type: string
          maxLength: 40
      - name: worksheet
        in: query
        required: false
        schema:
          description: The worksheet to read, by name.
          type: string
          maxLength: 200
      - name: header_line
        in: query
        required: false
        schema:
          description: The line that holds the headings.
          type: integer
          minimum: 1
      - name: columns
        in: query
        required: false
        schema:
          type: string
          description: 'a JSON object of roles Default: `"{}"`.'
      - name: players
        in: query
        required: false
        schema:
          type: string
          description: 'a JSON array of names Default: `"[]"`.'
      - name: name
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: The game's name, by which statistics group a tally.
      - name: rate
        in: query
        required: false
        schema:
          description: Money for each point or chip, such as 0.05.
          examples:
          - '0.05'
          type: string
      - name: scale
        in: query
        required: false
        schema:
          type: string
          description: a power of ten
      - name: decimals
        in: query
        required: false
        schema:
          description: Rounds amounts to so many decimals.
          type: integer
          minimum: 0
          maximum: 4
      - name: check_totals
        in: query
        required: false
        schema:
          type: boolean
          description: Whether the sheet's own totals must agree with its rows, as they must unless you say.
      - name: aliases
        in: query
        required: false
        schema:
          type: string
          description: 'a JSON object of names Default: `"{}"`.'
      - name: game
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: The one game to take from a BG Stats export.
      - name: zero_sum
        in: query
        required: false
        schema:
          type: boolean
          description: Whether each hand's scores must sum to zero.
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
          description: Whether the lowest score is the best.
      - name: gap
        in: query
        required: false
        schema:
          type: string
          enum:
          - house
          - shared
          description: Who bears it when the chips counted are not those bought.
      - name: petit_yes
        in: query
        required: false
        schema:
          type: string
          enum:
          - attack
          - defence
          description: Whose petit au bout it is when a sheet only says yes.
      - name: misere_points
        in: query
        required: false
        schema:
          description: What each player pays for a misère.
          type: integer
          minimum: 0
          maximum: 1000000000
      - name: rules
        in: query
        required: false
        schema:
          type: string
          description: 'a JSON object of house rules Default: `"{}"`.'
      - name: paid
        in: query
        required: false
        schema:
          description: 'Whether what the tables come to has already been paid. Default: `false`.'
          type: boolean
      - name: changed
        in: query
        required: false
        schema:
          type: string
          enum:
          - add
          - skip
          description: What to do with a table that differs from its earlier import.
      - name: amend
        in: query
        required: false
        schema:
          type: boolean
          description: Whether tables imported before take this rate, name and way of winning.
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportReport'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
  /api/v1/clubs/{club}/imports/{imported}/reversal:
    get:
      operationId: preview_reversal
      tags:
      - Imports and exports
      summary: Say what taking an import back would do, and whether anything has been recorded or paid since.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: imported
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/events.projections.withdrawals.Effect'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: reverse_import
      tags:
      - Imports and exports
      summary: Take an import back. Its tables are withdrawn, and what it added to earlier ones is undone.
      description: 'If anything has been recorded or paid there since, it is `needs_confirming` unless you `confirm`.


        Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: imported
        in: path
        required: true
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobStarted'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TakingBack'
            example:
              reason: misread
  /api/v1/tables/{table}/exports/score-sheet:
    get:
      operationId: export_score_sheet
      tags:
      - Imports and exports
      summary: Export a row for each hand as it now stands, and for each adjustment.
      description: 'It imports back, as a tally, to the same balances.


        Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - xlsx
          description: 'Default: `"csv"`.'
      - name: plain
        in: query
        required: false
        schema:
          description: 'A sheet for players to read, in their language, in place of one for programs. Default: `false`.'
          type: boolean
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/exports/ledger:
    get:
      operationId: export_ledger
      tags:
      - Imports and exports
      summary: Export every transfer, and every reversal of one.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - xlsx
          description: 'Default: `"csv"`.'
      - name: plain
        in: query
        required: false
        schema:
          description: 'A sheet for players to read, in their language, in place of one for programs. Default: `false`.'
          type: boolean
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/exports/hands:
    get:
      operationId: export_hands
      tags:
      - Imports and exports
      summary: Export a row for each player of each finished hand, with the contract and the like in columns.
      description: 'CSV and JSON Lines are streamed. A reply that fails midway is broken off, so it never looks
        whole.


        Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: player
        in: query
        required: false
        schema:
          x-kind: player
          type: string
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - jsonl
          - xlsx
          description: 'Default: `"csv"`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/x-ndjson:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/stats:
    get:
      operationId: read_leaderboards
      tags:
      - Statistics
      summary: 'Read a leaderboard for each game: totals, win rates, best and worst hands, streaks and ratings.'
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      - name: rank_by
        in: query
        required: false
        schema:
          type: string
          enum:
          - mean
          - rating
          - total
          - win_rate
          description: 'Default: `"total"`.'
      - name: min_hands
        in: query
        required: false
        schema:
          description: 'Players with fewer have no rank. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: plain
        in: query
        required: false
        schema:
          description: 'A sheet for players to read, in their language, in place of one for programs. Default: `false`.'
          type: boolean
      - name: player
        in: query
        required: false
        schema:
          x-kind: player
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboards'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/stats/running-totals:
    get:
      operationId: read_running_totals
      tags:
      - Statistics
      summary: Read each player's total and rating through time.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      - name: points
        in: query
        required: false
        schema:
          description: 'The most that a line may have. Default: `200`.'
          type: integer
          minimum: 1
          maximum: 5000
      - name: player
        in: query
        required: false
        schema:
          x-kind: player
          type: string
      - name: among
        in: query
        required: false
        schema:
          description: Only these players, with commas between them.
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RunningTotals'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/stats/head-to-head:
    get:
      operationId: read_head_to_head
      tags:
      - Statistics
      summary: Read how each player did against each other, in the hands that both were dealt into.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      - name: player
        in: query
        required: false
        schema:
          x-kind: player
          type: string
      - name: among
        in: query
        required: false
        schema:
          description: Only these players, with commas between them.
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHead'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/stats/topics:
    get:
      operationId: read_topics
      tags:
      - Statistics
      summary: Read each game's own statistics, such as contracts, kinds of bet, and luck against skill.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      - name: player
        in: query
        required: false
        schema:
          x-kind: player
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Topics'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/stats:
    get:
      operationId: read_player_stats
      tags:
      - Statistics
      summary: Read a player's standing in each game, with head to head and the game's own topics.
      description: 'As a sheet it has the standings alone. The rest have routes of their own.


        Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      - name: rank_by
        in: query
        required: false
        schema:
          type: string
          enum:
          - mean
          - rating
          - total
          - win_rate
          description: 'Default: `"total"`.'
      - name: min_hands
        in: query
        required: false
        schema:
          description: 'Players with fewer have no rank. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 2147483647
      - name: plain
        in: query
        required: false
        schema:
          description: 'A sheet for players to read, in their language, in place of one for programs. Default: `false`.'
          type: boolean
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerStats'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/stats/running-totals:
    get:
      operationId: read_player_running_totals
      tags:
      - Statistics
      summary: Read a player's total and rating through time.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      - name: points
        in: query
        required: false
        schema:
          description: 'The most that a line may have. Default: `200`.'
          type: integer
          minimum: 1
          maximum: 5000
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RunningTotals'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/stats/head-to-head:
    get:
      operationId: read_player_head_to_head
      tags:
      - Statistics
      summary: Read how a player did against each of the others.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHead'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/stats/topics:
    get:
      operationId: read_player_topics
      tags:
      - Statistics
      summary: Read a player's part of each game's own statistics.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Topics'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/stats/games:
    get:
      operationId: read_games_won
      tags:
      - Statistics
      summary: Read how many games each player has won, of those that are played to a winner.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      - name: player
        in: query
        required: false
        schema:
          x-kind: player
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamesWon'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/stats/partners:
    get:
      operationId: read_partners
      tags:
      - Statistics
      summary: Read how each player did with each partner, in games of teams.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      - name: player
        in: query
        required: false
        schema:
          x-kind: player
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Partners'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/stats/games:
    get:
      operationId: read_player_games_won
      tags:
      - Statistics
      summary: Read how many games a player has won.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamesWon'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/players/{player}/stats/partners:
    get:
      operationId: read_player_partners
      tags:
      - Statistics
      summary: Read how a player did with each of their partners.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: player
        in: path
        required: true
        schema:
          type: string
      - name: from
        in: query
        required: false
        schema:
          type: string
          description: ISO 8601; in the club's time zone unless it says
      - name: until
        in: query
        required: false
        schema:
          type: string
          description: Inclusive
      - name: game
        in: query
        required: false
        schema:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
      - name: label
        in: query
        required: false
        schema:
          type: string
          maxLength: 60
          minLength: 1
          description: A board's label, such as a tally's name.
      - name: unit
        in: query
        required: false
        schema:
          type: string
          enum:
          - chips
          - points
      - name: low_wins
        in: query
        required: false
        schema:
          type: boolean
      - name: size
        in: query
        required: false
        schema:
          description: Players dealt in.
          type: integer
          minimum: 1
          maximum: 100
      - name: format
        in: query
        required: false
        schema:
          type: string
          enum:
          - csv
          - json
          - xlsx
          description: 'Default: `"json"`.'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Partners'
            text/csv:
              schema:
                type: string
                format: binary
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{table}/hands/{number}/analysis:
    get:
      operationId: read_analysis
      tags:
      - Statistics
      summary: Read luck against skill in one finished hand. While it is `pending`, ask again shortly.
      description: 'Least role: `viewer`.'
      x-role: viewer
      parameters:
      - name: table
        in: path
        required: true
        schema:
          type: string
      - name: number
        in: path
        required: true
        schema:
          type: integer
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HandAnalysis'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/backups:
    get:
      operationId: list_backups
      tags:
      - Backups
      summary: Say which of the club's nightly backups are kept, and where.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NightlyBackups'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/clubs/{club}/backup:
    get:
      operationId: download_backup
      tags:
      - Backups
      summary: Download a backup of the club as it is now. It holds names, hidden cards and the tokens' hashes.
      description: 'Least role: `owner`.'
      x-role: owner
      parameters:
      - name: club
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/gzip:
              schema:
                type: string
                format: binary
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/restorations:
    post:
      operationId: restore_backup
      tags:
      - Backups
      summary: Bring a club in from a backup, whole or not at all. It must not be here already.
      description: 'The file is the body, gzipped or not. The job''s result has `club_id`, `tables` and `events`.


        Least role: `admin`.'
      x-role: admin
      parameters:
      - name: Idempotency-Key
        in: header
        required: false
        schema:
          type: string
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
            Content-Language:
              $ref: '#/components/headers/Content-Language'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobStarted'
        4XX:
          $ref: '#/components/responses/Refused'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
  headers:
    X-Request-Id:
      description: Names the request in the server's log. It is the one that was sent, if any was.
      schema:
        type: string
    Cache-Control:
      description: Always `private`.
      schema:
        type: string
    ETag:
      description: Send it as `If-None-Match` when reading again. A table's is also an `If-Match` for its actions.
      schema:
        type: string
    Content-Language:
      description: The language of the reply's sentences, as chosen by `Accept-Language`.
      schema:
        type: string
    Content-Disposition:
      description: The file's name, when the reply is a file.
      schema:
        type: string
    Retry-After:
      description: Seconds to wait, with a 429 or a 503.
      schema:
        type: string
    WWW-Authenticate:
      description: '`Bearer`, with a 401.'
      schema:
        type: string
  responses:
    Refused:
      description: Refused
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
        WWW-Authenticate:
          $ref: '#/components/headers/WWW-Authenticate'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unavailable:
      description: The database is away, or the server is busy.
      headers:
        X-Request-Id:
          $ref: '#/components/headers/X-Request-Id'
        Content-Language:
          $ref: '#/components/headers/Content-Language'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  schemas:
    Action:
      oneOf:
      - $ref: '#/components/schemas/any.deal'
      - $ref: '#/components/schemas/any.discard'
      - $ref: '#/components/schemas/any.bid'
      - $ref: '#/components/schemas/any.pass'
      - $ref: '#/components/schemas/any.contract'
      - $ref: '#/components/schemas/any.play'
      - $ref: '#/components/schemas/any.trick'
      - $ref: '#/components/schemas/any.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/any.evidence'
      - $ref: '#/components/schemas/any.correct'
      - $ref: '#/components/schemas/table.undo'
      - $ref: '#/components/schemas/any.call'
      - $ref: '#/components/schemas/any.dog'
      - $ref: '#/components/schemas/any.announce_slam'
      - $ref: '#/components/schemas/any.handful'
      - $ref: '#/components/schemas/any.turn'
      - $ref: '#/components/schemas/any.purchase'
      - $ref: '#/components/schemas/any.offer'
      - $ref: '#/components/schemas/any.spare'
      - $ref: '#/components/schemas/any.choose'
      - $ref: '#/components/schemas/any.take'
      - $ref: '#/components/schemas/any.soda'
      - $ref: '#/components/schemas/any.bet'
      - $ref: '#/components/schemas/any.withdraw'
      - $ref: '#/components/schemas/any.ride'
      - $ref: '#/components/schemas/any.end'
      - $ref: '#/components/schemas/any.coup'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/any.deal'
          discard: '#/components/schemas/any.discard'
          bid: '#/components/schemas/any.bid'
          pass: '#/components/schemas/any.pass'
          contract: '#/components/schemas/any.contract'
          play: '#/components/schemas/any.play'
          trick: '#/components/schemas/any.trick'
          result: '#/components/schemas/any.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/any.evidence'
          correct: '#/components/schemas/any.correct'
          undo: '#/components/schemas/table.undo'
          call: '#/components/schemas/any.call'
          dog: '#/components/schemas/any.dog'
          announce_slam: '#/components/schemas/any.announce_slam'
          handful: '#/components/schemas/any.handful'
          turn: '#/components/schemas/any.turn'
          purchase: '#/components/schemas/any.purchase'
          offer: '#/components/schemas/any.offer'
          spare: '#/components/schemas/any.spare'
          choose: '#/components/schemas/any.choose'
          take: '#/components/schemas/any.take'
          soda: '#/components/schemas/any.soda'
          bet: '#/components/schemas/any.bet'
          withdraw: '#/components/schemas/any.withdraw'
          ride: '#/components/schemas/any.ride'
          end: '#/components/schemas/any.end'
          coup: '#/components/schemas/any.coup'
    ActionView:
      type: object
      properties:
        description:
          type: string
        schema:
          type: object
          additionalProperties: true
        example:
          type: object
          additionalProperties: true
      required:
      - description
      - schema
      - example
    AgreementView:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        hand:
          description: Null for the closing totals.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
        at:
          type: string
        scores:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        money:
          description: 'What each has won, in minor units: for totals that have a rate.'
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        stands:
          description: The table still shows these figures.
          type: boolean
      required:
      - player
      - hand
      - at
      - scores
      - money
      - stands
    Agreements:
      type: object
      properties:
        version:
          description: Of the table.
          type: integer
        totals:
          description: What there is to agree, once it is closed.
          anyOf:
          - $ref: '#/components/schemas/ClosingTotals'
          - type: 'null'
        items:
          description: Each player's latest, for each hand.
          type: array
          items:
            $ref: '#/components/schemas/AgreementView'
      required:
      - version
      - totals
      - items
    AnalysedFact:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        topic:
          type: string
        key:
          type: string
        measures:
          type: object
          additionalProperties:
            type: number
      required:
      - player
      - topic
      - key
      - measures
    AuditRequest:
      type: object
      properties:
        hand:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
      required: []
    Author:
      description: Of one of a hand's disputes, evidence and rulings.
      type: object
      properties:
        action:
          type: integer
        by:
          $ref: '#/components/schemas/Recorder'
      required:
      - action
      - by
    Batch:
      type: object
      properties:
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
          minItems: 1
        open_hand:
          description: The hand that must be open before the first action, or null if none may be.
          anyOf:
          - type: object
            properties:
              number:
                type: integer
                minimum: 1
                maximum: 1000000000
              dealer:
                anyOf:
                - x-kind: player
                  type: string
                - type: 'null'
              players:
                description: In any order.
                anyOf:
                - type: array
                  items:
                    x-kind: player
                    type: string
                - type: 'null'
            required:
            - number
            additionalProperties: false
          - type: 'null'
      required:
      - actions
      additionalProperties: false
    Cancellation:
      type: object
      properties:
        reason:
          type: string
          maxLength: 1000
      required: []
    CarriedAmount:
      type: object
      properties:
        label:
          type: string
        players:
          description: Whose it is; empty if it is the table's.
          type: array
          items:
            x-kind: player
            type: string
        amount:
          type: integer
      required:
      - label
      - players
      - amount
    ChampionshipView:
      type: object
      properties:
        id:
          description: The season's.
          type: string
        name:
          type: string
        from:
          type: string
          format: date
        until:
          type: string
          format: date
        scoring:
          $ref: '#/components/schemas/Scoring'
        explanation:
          description: The scoring, in sentences.
          type: array
          items:
            type: string
        low_wins:
          type: boolean
        evenings:
          description: Those with a scored hand, earliest first.
          type: array
          items:
            $ref: '#/components/schemas/SeasonsEvening'
        standings:
          description: Best first.
          type: array
          items:
            $ref: '#/components/schemas/Contender'
      required:
      - id
      - name
      - from
      - until
      - scoring
      - explanation
      - low_wins
      - evenings
      - standings
    ChangeReport:
      type: object
      properties:
        kind:
          type: string
          enum:
          - adjustment
          - close
          - correction
          - count
          - play
          - reinstatement
          - ruling
          - undo
          - withdrawal
        at:
          type: string
        by:
          $ref: '#/components/schemas/Recorder'
        reason:
          description: Empty while it could tell of a hidden card.
          type: string
        table_id:
          type: string
        label:
          type: string
        played_at:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        action:
          description: Its number at the table, unless it is in the club's log.
          anyOf:
          - type: integer
          - type: 'null'
        hands:
          description: Those whose scores it changed, or that it ruled on.
          type: array
          items:
            type: integer
        rate:
          anyOf:
          - $ref: '#/components/schemas/NewRate'
          - type: 'null'
        stake:
          anyOf:
          - $ref: '#/components/schemas/NewRate'
          - type: 'null'
        rules:
          description: It changed the house rules.
          type: boolean
        after_close:
          type: boolean
        reopens:
          type: boolean
        scores:
          description: The change to each total, in `unit`.
          type: object
          propertyNames:
            x-kind: account
          additionalProperties:
            type: integer
        money:
          description: The change to each balance in the club, in minor units.
          type: object
          propertyNames:
            x-kind: account
          additionalProperties:
            type: integer
      required:
      - kind
      - at
      - by
      - reason
      - table_id
      - label
      - played_at
      - unit
      - action
      - hands
      - rate
      - stake
      - rules
      - after_close
      - reopens
      - scores
      - money
    ChangedAction:
      type: object
      properties:
        action:
          type: integer
        was:
          type: array
          items:
            $ref: '#/components/schemas/RecordedAction'
        now:
          type: array
          items:
            $ref: '#/components/schemas/RecordedAction'
      required:
      - action
      - was
      - now
    ClosingTotals:
      type: object
      properties:
        scores:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        money:
          description: 'What each has won, in minor units: for totals that have a rate.'
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
      required:
      - scores
      - money
    ClubBalances:
      type: object
      properties:
        balances:
          description: In minor units; positive for one who is owed.
          type: object
          propertyNames:
            x-kind: account
          additionalProperties:
            type: integer
        currency:
          type: string
        decimals:
          type: integer
        unrated:
          description: Owed at tables with no rate, by game.
          type: array
          items:
            $ref: '#/components/schemas/UnratedBalances'
      required:
      - balances
      - currency
      - decimals
      - unrated
    ClubChange:
      type: object
      properties:
        name:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        time_zone:
          anyOf:
          - examples:
            - Europe/Paris
            type: string
          - type: 'null'
      required: []
    ClubView:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        currency:
          type: string
        decimals:
          description: Of the currency. Money is given in its minor units.
          type: integer
        created_at:
          type: string
        locked_through:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        time_zone:
          description: Of its dates, periods and lock.
          type: string
      required:
      - id
      - name
      - currency
      - decimals
      - created_at
      - locked_through
      - time_zone
    Contender:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        rank:
          type: integer
        total:
          type: integer
        attended:
          type: integer
        evenings:
          description: One for each evening that counts, in their order.
          type: array
          items:
            $ref: '#/components/schemas/Result'
      required:
      - player
      - rank
      - total
      - attended
      - evenings
    CorrectionView:
      type: object
      properties:
        action:
          description: The correction's own number, which `undo` takes.
          type: integer
        by:
          $ref: '#/components/schemas/Recorder'
        at:
          type: string
        reason:
          type: string
        undoes:
          anyOf:
          - type: integer
          - type: 'null'
        changes:
          description: To this hand's actions, or to the opening.
          type: array
          items:
            $ref: '#/components/schemas/ChangedAction'
        effect:
          $ref: '#/components/schemas/events.wire.revisions.Effect'
      required:
      - action
      - by
      - at
      - reason
      - undoes
      - changes
      - effect
    DefinedGameView:
      type: object
      properties:
        name:
          type: string
        title:
          type: string
        summary:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        banked:
          type: boolean
        players:
          description: In one hand. Any more at the table sit out in turn.
          $ref: '#/components/schemas/HandSizes'
        options:
          description: A JSON Schema each, with title and default.
          type: object
          additionalProperties:
            type: object
            additionalProperties: true
        presets:
          type: object
          additionalProperties:
            type: object
            additionalProperties: true
        actions:
          description: Besides those of every table.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ActionView'
        own:
          description: It is played by a definition that is not built in.
          type: boolean
        teams:
          description: How many sides of partners, seated in turn; 0 for none.
          type: integer
        low_wins:
          type: boolean
        from_house:
          description: A hand's scores need not sum to zero.
          type: boolean
        can_be_won:
          description: It names a winner, and so can have a `stake`.
          type: boolean
        form:
          description: Of a game that has a definition.
          anyOf:
          - $ref: '#/components/schemas/Form'
          - type: 'null'
        definition:
          description: Null for a game that is written in Python.
          anyOf:
          - type: string
          - type: 'null'
        version:
          description: Of a club's own.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - name
      - title
      - summary
      - unit
      - banked
      - players
      - options
      - presets
      - actions
      - own
      - teams
      - low_wins
      - from_house
      - can_be_won
      - form
      - definition
      - version
    DisputedHand:
      type: object
      properties:
        table_id:
          type: string
        game:
          type: string
        label:
          type: string
        played_at:
          description: The table's.
          type: string
        for_money:
          type: boolean
        hand:
          type: integer
        scores:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        claims:
          type: array
          items:
            $ref: '#/components/schemas/OpenDispute'
        authors:
          type: array
          items:
            $ref: '#/components/schemas/Author'
      required:
      - table_id
      - game
      - label
      - played_at
      - for_money
      - hand
      - scores
      - claims
      - authors
    DrawnTable:
      type: object
      properties:
        id:
          type: string
        number:
          type: integer
        players:
          description: In order of play. The first deals first.
          type: array
          items:
            x-kind: player
            type: string
        hands:
          description: That have been scored.
          type: integer
        hands_due:
          description: For each player to play the tournament's `hands`.
          anyOf:
          - type: integer
          - type: 'null'
        playing:
          description: Its round is on, and it is open and has hands to play.
          type: boolean
        disputed:
          type: boolean
        withdrawn:
          type: boolean
      required:
      - id
      - number
      - players
      - hands
      - hands_due
      - playing
      - disputed
      - withdrawn
    Due:
      type: object
      properties:
        from:
          type: string
        to:
          type: string
        amount:
          type: integer
      required:
      - from
      - to
      - amount
    EntryFee:
      type: object
      properties:
        amount:
          description: In minor units.
          type: integer
          minimum: 0
          maximum: 2500000000000
        players:
          description: By default those in the standings, and anybody else's fee is taken back.
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
            minItems: 1
          - type: 'null'
      required:
      - amount
    EntryNews:
      type: object
      properties:
        kind:
          type: string
          enum:
          - declined
          - expense
          - payment
          - dues
          - entry_fee
          - prize
          - write_off
        reversal:
          description: The news is that it was taken back.
          type: boolean
        at:
          type: string
        by:
          $ref: '#/components/schemas/Recorder'
        reason:
          type: string
        from:
          description: Who paid.
          anyOf:
          - x-kind: account
            type: string
          - type: 'null'
        to:
          anyOf:
          - x-kind: account
            type: string
          - type: 'null'
        amount:
          description: Of the whole entry, in minor units.
          type: integer
        money:
          description: The change to the player's balance.
          type: integer
      required:
      - kind
      - reversal
      - at
      - by
      - reason
      - from
      - to
      - amount
      - money
    EventView:
      type: object
      properties:
        version:
          type: integer
        type:
          type: string
        recorded_at:
          type: string
        recorder:
          description: The id of the token that entered it, or `admin`.
          type: string
        data:
          description: Its stored body, with names for ids.
          type: object
          additionalProperties: true
        hash:
          description: Null for a viewer, until the hand's cards are public.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - version
      - type
      - recorded_at
      - recorder
      - data
      - hash
    ExpenseView:
      type: object
      properties:
        id:
          type: string
        paid_by:
          x-kind: account
          type: string
        amount:
          type: integer
        shares:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        table:
          anyOf:
          - type: string
          - type: 'null'
        dated:
          type: string
        reason:
          type: string
        recorded_at:
          type: string
        recorder:
          type: string
        reversal:
          anyOf:
          - $ref: '#/components/schemas/ReversalView'
          - type: 'null'
      required:
      - id
      - paid_by
      - amount
      - shares
      - table
      - dated
      - reason
      - recorded_at
      - recorder
      - reversal
    ExportedEvent:
      type: object
      properties:
        version:
          type: integer
        type:
          type: string
        format:
          type: integer
        recorded_at:
          type: string
        recorder:
          type: string
        body:
          type: string
        hash:
          type: string
      required:
      - version
      - type
      - format
      - recorded_at
      - recorder
      - body
      - hash
    ExportedLog:
      description: 'A table''s log. The players'' names are a courtesy: the chain covers only their ids.'
      type: object
      properties:
        casekeeper_log:
          type: integer
          enum:
          - 1
        table_id:
          type: string
        players:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPlayer'
        events:
          type: array
          items:
            $ref: '#/components/schemas/ExportedEvent'
        withheld:
          description: 'Later events that a viewer may not have yet. Default: `0`.'
          type: integer
      required:
      - casekeeper_log
      - table_id
      - players
      - events
    ExportedPlayer:
      type: object
      properties:
        id:
          x-kind: player
          type: string
        name:
          type: string
      required:
      - id
      - name
    FailedExample:
      type: object
      properties:
        line:
          type: integer
        detail:
          type: string
      required:
      - line
      - detail
    FeedItem:
      type: object
      properties:
        version:
          type: integer
        type:
          type: string
        recorded_at:
          type: string
        recorder:
          description: The id of the token that entered it, or `admin`.
          type: string
        data:
          description: Its stored body, with names for ids.
          type: object
          additionalProperties: true
        hash:
          description: Null for a viewer, until the hand's cards are public.
          anyOf:
          - type: string
          - type: 'null'
        stream:
          description: The id of its table, its tournament, or the club for its books.
          type: string
      required:
      - version
      - type
      - recorded_at
      - recorder
      - data
      - hash
      - stream
    FeedPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/FeedItem'
        cursor:
          description: For what follows. An empty page means that nothing does yet.
          type: string
      required:
      - items
      - cursor
    FindingReport:
      type: object
      properties:
        rule:
          type: string
        player:
          x-kind: player
          type: string
        trick:
          anyOf:
          - type: integer
          - type: 'null'
        proof:
          anyOf:
          - $ref: '#/components/schemas/Proof'
          - type: 'null'
        detail:
          type: string
      required:
      - rule
      - player
      - trick
      - proof
      - detail
    Finish:
      type: object
      properties:
        confirm:
          description: 'Even though a table has hands to play. Default: `false`.'
          type: boolean
      required: []
    Form:
      type: object
      properties:
        fields:
          type: array
          items:
            $ref: '#/components/schemas/FormField'
        dealer_sits_out_with:
          description: With so many, no field names the dealer.
          anyOf:
          - type: integer
          - type: 'null'
        counts_hands:
          description: The rules go by the hand's number, less those thrown in.
          type: boolean
      required:
      - fields
      - dealer_sits_out_with
      - counts_hands
    FormChoice:
      type: object
      properties:
        value:
          oneOf:
          - type: string
          - type: integer
        label:
          type: string
      required:
      - value
      - label
    FormField:
      type: object
      properties:
        name:
          type: string
        label:
          type: string
        hint:
          anyOf:
          - type: string
          - type: 'null'
        kind:
          type: string
          description: '`players` is a list, and `numbers` is player to number.'
          enum:
          - choice
          - number
          - numbers
          - player
          - players
          - yes_no
        min:
          anyOf:
          - type: integer
          - type: 'null'
        max:
          anyOf:
          - type: integer
          - type: 'null'
        choices:
          type: array
          items:
            $ref: '#/components/schemas/FormChoice'
        total:
          description: What the `numbers` must add up to.
          anyOf:
          - type: integer
          - type: 'null'
        rest:
          anyOf:
          - $ref: '#/components/schemas/FormRest'
          - type: 'null'
        required:
          description: Whenever it is asked for.
          type: boolean
        default:
          oneOf:
          - type: string
          - type: integer
          - type: boolean
          - type: 'null'
        derived:
          description: If it is left out, the service works it out.
          type: boolean
        when:
          description: Ask only if each of these fields or rules has such a value.
          type: object
          additionalProperties:
            type: array
            items:
              oneOf:
              - type: string
              - type: integer
              - type: boolean
        unless:
          description: Do not ask if any of these has such a value.
          type: object
          additionalProperties:
            type: array
            items:
              oneOf:
              - type: string
              - type: integer
              - type: boolean
      required:
      - name
      - label
      - hint
      - kind
      - min
      - max
      - choices
      - total
      - rest
      - required
      - default
      - derived
      - when
      - unless
    FormRest:
      description: The other side has `of`, less the number.
      type: object
      properties:
        label:
          type: string
        of:
          type: integer
      required:
      - label
      - of
    Freshness:
      description: How current a reply is, for the whole club.
      type: object
      properties:
        current:
          description: Everything that has been recorded is in these figures.
          type: boolean
        as_of:
          description: Hands recorded before this are counted, bar `failures`.
          type: string
        tables_behind:
          type: integer
        ratings_behind:
          description: Ratings and streaks are being worked out again.
          type: boolean
        hands_to_analyse:
          type: integer
        failures:
          type: array
          items:
            $ref: '#/components/schemas/StatsFailure'
      required:
      - current
      - as_of
      - tables_behind
      - ratings_behind
      - hands_to_analyse
      - failures
    GameAction:
      oneOf:
      - $ref: '#/components/schemas/any.deal'
      - $ref: '#/components/schemas/any.discard'
      - $ref: '#/components/schemas/any.bid'
      - $ref: '#/components/schemas/any.pass'
      - $ref: '#/components/schemas/any.contract'
      - $ref: '#/components/schemas/any.play'
      - $ref: '#/components/schemas/any.trick'
      - $ref: '#/components/schemas/any.result'
      - $ref: '#/components/schemas/any.call'
      - $ref: '#/components/schemas/any.dog'
      - $ref: '#/components/schemas/any.announce_slam'
      - $ref: '#/components/schemas/any.handful'
      - $ref: '#/components/schemas/any.turn'
      - $ref: '#/components/schemas/any.purchase'
      - $ref: '#/components/schemas/any.offer'
      - $ref: '#/components/schemas/any.spare'
      - $ref: '#/components/schemas/any.choose'
      - $ref: '#/components/schemas/any.take'
      - $ref: '#/components/schemas/any.soda'
      - $ref: '#/components/schemas/any.bet'
      - $ref: '#/components/schemas/any.withdraw'
      - $ref: '#/components/schemas/any.ride'
      - $ref: '#/components/schemas/any.end'
      - $ref: '#/components/schemas/any.coup'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/any.deal'
          discard: '#/components/schemas/any.discard'
          bid: '#/components/schemas/any.bid'
          pass: '#/components/schemas/any.pass'
          contract: '#/components/schemas/any.contract'
          play: '#/components/schemas/any.play'
          trick: '#/components/schemas/any.trick'
          result: '#/components/schemas/any.result'
          call: '#/components/schemas/any.call'
          dog: '#/components/schemas/any.dog'
          announce_slam: '#/components/schemas/any.announce_slam'
          handful: '#/components/schemas/any.handful'
          turn: '#/components/schemas/any.turn'
          purchase: '#/components/schemas/any.purchase'
          offer: '#/components/schemas/any.offer'
          spare: '#/components/schemas/any.spare'
          choose: '#/components/schemas/any.choose'
          take: '#/components/schemas/any.take'
          soda: '#/components/schemas/any.soda'
          bet: '#/components/schemas/any.bet'
          withdraw: '#/components/schemas/any.withdraw'
          ride: '#/components/schemas/any.ride'
          end: '#/components/schemas/any.end'
          coup: '#/components/schemas/any.coup'
    GameChange:
      type: object
      properties:
        definition:
          description: A game's definition, in YAML.
          type: string
        version:
          description: The one that was edited.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
      required:
      - definition
    GameCopy:
      type: object
      properties:
        definition:
          type: string
      required:
      - definition
    GameRecord:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        player_id:
          type: string
        games:
          description: Those that somebody has won.
          type: integer
        won:
          type: integer
        win_rate:
          type: number
      required:
      - player
      - player_id
      - games
      - won
      - win_rate
    GameTrial:
      type: object
      properties:
        definition:
          description: A game's definition, in YAML.
          type: string
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        players:
          description: Any names. Else Ann, Ben, Cy...
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        actions:
          type: array
          maxItems: 50
          items: {}
      required:
      - definition
    GameView:
      type: object
      properties:
        name:
          type: string
        title:
          type: string
        summary:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        banked:
          type: boolean
        players:
          description: In one hand. Any more at the table sit out in turn.
          $ref: '#/components/schemas/HandSizes'
        options:
          description: A JSON Schema each, with title and default.
          type: object
          additionalProperties:
            type: object
            additionalProperties: true
        presets:
          type: object
          additionalProperties:
            type: object
            additionalProperties: true
        actions:
          description: Besides those of every table.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ActionView'
        own:
          description: It is played by a definition that is not built in.
          type: boolean
        teams:
          description: How many sides of partners, seated in turn; 0 for none.
          type: integer
        low_wins:
          type: boolean
        from_house:
          description: A hand's scores need not sum to zero.
          type: boolean
        can_be_won:
          description: It names a winner, and so can have a `stake`.
          type: boolean
        form:
          description: Of a game that has a definition.
          anyOf:
          - $ref: '#/components/schemas/Form'
          - type: 'null'
      required:
      - name
      - title
      - summary
      - unit
      - banked
      - players
      - options
      - presets
      - actions
      - own
      - teams
      - low_wins
      - from_house
      - can_be_won
      - form
    GamesBoard:
      type: object
      properties:
        game:
          type: string
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        low_wins:
          type: boolean
        hands:
          description: Those that the filters select, whoever played them.
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/GameRecord'
      required:
      - game
      - label
      - unit
      - low_wins
      - hands
      - players
    GamesWon:
      type: object
      properties:
        freshness:
          $ref: '#/components/schemas/Freshness'
        boards:
          type: array
          items:
            $ref: '#/components/schemas/GamesBoard'
      required:
      - freshness
      - boards
    HandAnalysis:
      type: object
      properties:
        hand:
          type: integer
        status:
          type: string
          description: '`unavailable` if the game or the record allows no analysis.'
          enum:
          - failed
          - pending
          - ready
          - unavailable
        summary:
          anyOf:
          - type: string
          - type: 'null'
        remarks:
          description: Each bet, purchase or move, weighed.
          type: array
          items:
            $ref: '#/components/schemas/Remark'
        facts:
          description: What the hand adds to the players' topics.
          type: array
          items:
            $ref: '#/components/schemas/AnalysedFact'
      required:
      - hand
      - status
    HandDetail:
      type: object
      properties:
        number:
          type: integer
        status:
          type: string
          enum:
          - open
          - scored
          - thrown_in
          - void
        dealer:
          x-kind: player
          type: string
        players:
          type: array
          items:
            x-kind: player
            type: string
        played_at:
          anyOf:
          - type: string
          - type: 'null'
        scores:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        working:
          type: array
          items:
            $ref: '#/components/schemas/WorkingLine'
        findings:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
        actions:
          type: array
          items:
            $ref: '#/components/schemas/NumberedAction'
        disputed:
          type: boolean
        ruling:
          anyOf:
          - type: string
            enum:
            - adjusted
            - offender_pays
            - rescore
            - stands
            - void
          - type: 'null'
        corrected:
          description: A correction changed its own actions.
          type: boolean
        affected:
          description: A correction of something else changed its scores.
          type: boolean
        slot:
          description: The number of its first action, which gives the order of play.
          type: integer
        place:
          description: Gives the order of play among hands that share a `slot`.
          type: integer
        version:
          description: The table's version when the hand last changed.
          type: integer
        view:
          type: object
          additionalProperties: true
        history:
          type: array
          items:
            $ref: '#/components/schemas/CorrectionView'
        authors:
          type: array
          items:
            $ref: '#/components/schemas/Author'
      required:
      - number
      - status
      - dealer
      - players
      - played_at
      - scores
      - working
      - findings
      - actions
      - disputed
      - ruling
      - corrected
      - affected
      - slot
      - place
      - version
      - view
      - history
      - authors
    HandReport:
      type: object
      properties:
        number:
          type: integer
        status:
          type: string
          enum:
          - open
          - scored
          - thrown_in
          - void
        dealer:
          x-kind: player
          type: string
        players:
          type: array
          items:
            x-kind: player
            type: string
        played_at:
          anyOf:
          - type: string
          - type: 'null'
        scores:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        working:
          type: array
          items:
            $ref: '#/components/schemas/WorkingLine'
        findings:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
        actions:
          type: array
          items:
            $ref: '#/components/schemas/NumberedAction'
        disputed:
          type: boolean
        ruling:
          anyOf:
          - type: string
            enum:
            - adjusted
            - offender_pays
            - rescore
            - stands
            - void
          - type: 'null'
        corrected:
          description: A correction changed its own actions.
          type: boolean
        affected:
          description: A correction of something else changed its scores.
          type: boolean
        slot:
          description: The number of its first action, which gives the order of play.
          type: integer
        place:
          description: Gives the order of play among hands that share a `slot`.
          type: integer
        version:
          description: The table's version when the hand last changed.
          type: integer
      required:
      - number
      - status
      - dealer
      - players
      - played_at
      - scores
      - working
      - findings
      - actions
      - disputed
      - ruling
      - corrected
      - affected
      - slot
      - place
      - version
    HandSizes:
      type: object
      properties:
        min:
          type: integer
        max:
          type: integer
      required:
      - min
      - max
    HeadToHead:
      type: object
      properties:
        freshness:
          $ref: '#/components/schemas/Freshness'
        boards:
          type: array
          items:
            $ref: '#/components/schemas/HeadToHeadBoard'
      required:
      - freshness
      - boards
    HeadToHeadBoard:
      type: object
      properties:
        game:
          type: string
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        low_wins:
          type: boolean
        hands:
          description: Those that the filters select, whoever played them.
          type: integer
        pairs:
          type: array
          items:
            $ref: '#/components/schemas/Rivalry'
      required:
      - game
      - label
      - unit
      - low_wins
      - hands
      - pairs
    HouseRules:
      type: object
      properties:
        ranking:
          type: string
          title: Card ranking
          description: 'Irrational: in hearts and diamonds the Ace is the best pip card. In Overtrumps. Default:
            `"irrational"`.'
          enum:
          - irrational
          - rational
        base_points:
          description: In Overtrumps and French Tarot.
          oneOf:
          - type: integer
            minimum: 0
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
              maximum: 10000
        margin_from:
          type: string
          title: Margin from
          description: 'Count the margin from the base points, or from the target. In Overtrumps. Default: `"base"`.'
          enum:
          - base
          - target
        slam_points:
          title: Slam points
          description: 'The Bid Points that a Slam counts as. In Overtrumps. Default: `60`.'
          type: integer
          minimum: 0
          maximum: 1000000
        fool_wins_slam:
          title: Fool wins a slam
          description: 'After 18 tricks won, leading the Fool wins the last. In Overtrumps. Default: `false`.'
          type: boolean
        announcement_points:
          title: Announcement points
          description: What each one is worth. In Overtrumps.
          type: object
          propertyNames:
            enum:
            - capture_pagat
            - cockatoo
            - full_kings
            - half_kings
            - marabou
            - owl
            - pagat_ultimo
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        schemes:
          title: Schemes
          description: 'The trump schemes that may be bid. In Overtrumps. Default: `["tarocchi", "no_trumps", "overtrump",
            "undertrump"]`.'
          type: array
          items:
            type: string
            enum:
            - no_trumps
            - overtrump
            - tarocchi
            - undertrump
        hand_size:
          title: Players in a hand
          description: 'The rest sit out. Left empty: everyone, five at most. In French Tarot.'
          anyOf:
          - type: integer
            enum:
            - 3
            - 4
            - 5
          - type: 'null'
        multipliers:
          title: Multipliers
          description: For each contract. Give pousse one to allow that bid. In French Tarot.
          type: object
          propertyNames:
            enum:
            - garde
            - garde_contre
            - garde_sans
            - pousse
            - prise
          additionalProperties:
            type: integer
            minimum: 1
            maximum: 1000
        handful_points:
          title: Handful points
          description: For each size of handful. In French Tarot.
          type: object
          propertyNames:
            enum:
            - double
            - simple
            - triple
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        misere_points:
          title: Misère points
          description: 'What each other player pays for one; 0 for none. In French Tarot. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 10000
        round_to:
          type: integer
          title: Round to
          description: 'The score goes to the nearest multiple. In French Tarot. Default: `1`.'
          enum:
          - 1
          - 5
          - 10
        redeal:
          title: Same dealer until somebody takes
          description: 'The federation''s rule for five seated and four playing. In French Tarot. Default: `false`.'
          type: boolean
        ante:
          title: Ante
          description: 'What each player puts in the pot. In Speculation. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 1000000000
        dealer_ante:
          title: Dealer's ante
          description: What the dealer puts in, if not the same as the others. In Speculation.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
        five_and_jack:
          title: Five and Jack
          description: 'Whoever turns a Five or a Jack adds a chip to the pot. In Speculation. Default: `false`.'
          type: boolean
        spare_hand:
          title: Spare hand
          description: 'Three more cards are shown last. A higher trump among them carries the pot over. In Speculation.
            Default: `false`.'
          type: boolean
        joker:
          title: Joker
          description: 'A 25th card, which joins nothing but counts as a card taken. In Abstrac. Default: `false`.'
          type: boolean
        misere:
          title: Misère
          description: 'A player with no combination scores what the opponent would have, who scores 0. In Abstrac.
            Default: `true`.'
          type: boolean
        target:
          description: In Abstrac, Belote, Hearts, Spades, Oh Hell, Skat, Gin Rummy, Bridge and Tally.
          anyOf:
          - type: integer
            maximum: 1000000000
          - type: 'null'
        min_stake:
          title: Minimum stake
          description: 'The least that may be bet. In Faro, Basset, Stuss and Trente et Quarante. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 1000000000
        max_stake:
          title: Maximum stake
          description: The most that may be bet, if there is a limit. In Faro, Basset, Stuss and Trente et Quarante.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
        split:
          type: string
          title: Splits
          description: 'How much of a stake the bank takes when both cards are of one rank. In Faro, Basset and
            Stuss. Default: `"all"`.'
          x-labels:
            all: The whole stake
          enum:
          - all
          - half
        pocket:
          type: integer
          title: Pocket
          description: 'Cards that are never dealt. Stakes left waiting go to the bank. In Stuss. Default: `4`.'
          enum:
          - 0
          - 4
        first_row:
          type: string
          title: First row
          description: 'The row dealt first, whose first card decides couleur. In Trente et Quarante. Default: `"rouge"`.'
          enum:
          - noir
          - rouge
        packs:
          title: Packs
          description: 'How many make up the shoe. In Trente et Quarante. Default: `6`.'
          type: integer
          minimum: 1
          maximum: 8
        refait:
          title: Refait
          description: 'A tie at 31 costs half of each stake. Without this rule it is like any other tie. In Trente
            et Quarante. Default: `true`.'
          type: boolean
        litige:
          title: Litige
          description: 'When the sides are level, the takers'' points are held for the next hand. Otherwise they
            lose. In Belote. Default: `true`.'
          type: boolean
        declarations:
          title: Declarations
          description: 'The side with the best sequence or four of a kind scores all of its own. In Belote. Default:
            `false`.'
          type: boolean
        tens:
          title: Round each score to the nearest ten
          type: boolean
          description: 'In Belote. Default: `false`.'
        moon:
          type: string
          title: Shooting the moon
          x-labels:
            add: The others score 26
            subtract: It scores -26
          enum:
          - add
          - subtract
          description: 'In Hearts. Default: `"add"`.'
        omnibus:
          title: The Jack of Diamonds takes 10 off
          type: boolean
          description: 'In Hearts. Default: `false`.'
        nil:
          title: A nil is worth
          type: integer
          minimum: 0
          maximum: 500
          description: 'In Spades. Default: `100`.'
        blind_nil:
          title: Blind nil
          description: 'A nil bid before looking counts double. In Spades. Default: `false`.'
          type: boolean
        bag_penalty:
          title: Ten bags cost
          type: integer
          minimum: 0
          maximum: 500
          description: 'In Spades. Default: `100`.'
        miss:
          type: string
          title: A missed bid scores
          x-labels:
            tricks: 1 a trick
            zero: Nothing
            minus: 1 off for each trick out
          enum:
          - minus
          - tricks
          - zero
          description: 'In Oh Hell. Default: `"tricks"`.'
        bonus:
          title: Bonus for an exact bid
          type: integer
          minimum: 0
          maximum: 100
          description: 'In Oh Hell. Default: `10`.'
        hook:
          title: The bids may not add up to the cards
          type: boolean
          description: 'In Oh Hell. Default: `true`.'
        seeger_fabian:
          title: Seeger-Fabian
          description: 'The declarer also gains or loses 50, and the others gain from a loss, as in tournaments.
            In Skat. Default: `false`.'
          type: boolean
        kontra:
          title: Kontra and Re
          description: 'Each doubles the game. In Skat. Default: `false`.'
          type: boolean
        knock:
          title: Most deadwood for a knock
          type: integer
          minimum: 0
          maximum: 10
          description: 'In Gin Rummy. Default: `10`.'
        gin_bonus:
          title: Bonus for gin
          type: integer
          minimum: 0
          maximum: 100
          description: 'In Gin Rummy. Default: `25`.'
        undercut_bonus:
          title: Bonus for an undercut
          type: integer
          minimum: 0
          maximum: 100
          description: 'In Gin Rummy. Default: `25`.'
        box_bonus:
          title: Bonus for each hand won
          type: integer
          minimum: 0
          maximum: 100
          description: 'In Gin Rummy. Default: `25`.'
        game_bonus:
          title: Bonus for the game
          type: integer
          minimum: 0
          maximum: 500
          description: 'In Gin Rummy. Default: `100`.'
        shutout:
          title: A shutout doubles the bonus for the game
          type: boolean
          description: 'In Gin Rummy. Default: `false`.'
        chicago:
          type: string
          title: Vulnerable on the second and third deals
          x-labels:
            dealer: The dealer's side
            other: The other side
          enum:
          - dealer
          - other
          description: 'In Bridge. Default: `"dealer"`.'
        with_honours:
          title: Honours count
          type: boolean
          description: 'In Bridge. Default: `false`.'
        name:
          title: Game
          description: 'Statistics group tables by this name. In Tally. Default: `"Tally"`.'
          type: string
          maxLength: 60
          minLength: 1
        unit:
          type: string
          title: Scores are in
          description: 'What is counted. In Tally. Default: `"points"`.'
          enum:
          - chips
          - points
        zero_sum:
          title: Scores add up to zero
          description: 'What one player wins, the others lose. Turn it off if each scores alone. In Tally. Default:
            `true`.'
          type: boolean
        low_wins:
          title: Low wins
          description: 'The lowest score ranks first, and wins the money. In Tally. Default: `false`.'
          type: boolean
        teams:
          title: Teams
          description: 'How many sides, seated in turn; 0 for none. In Tally. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 8
        team_size:
          title: Team size
          description: 'How many partners each team has. In Tally. Default: `2`.'
          type: integer
          minimum: 2
          maximum: 8
      required: []
      description: House rules. A table takes only its own game's options.
    ImportReport:
      type: object
      properties:
        shape:
          description: '`hands`, `running`, `tarot`, `chips` or `records`.'
          type: string
        tables:
          type: array
          items:
            $ref: '#/components/schemas/ImportedTable'
        new_players:
          type: array
          items:
            x-kind: player
            type: string
        totals:
          description: What the import adds, by game.
          type: array
          items:
            $ref: '#/components/schemas/ImportTotals'
        money:
          description: That of all the tables.
          type: object
          propertyNames:
            x-kind: account
          additionalProperties:
            type: integer
        paid:
          type: boolean
        notes:
          description: What was passed over in the file. Only a preview has them.
          type: array
          items:
            type: string
        likely:
          description: Only a preview has them.
          type: array
          items:
            $ref: '#/components/schemas/Likely'
        as_before:
          description: 'In a preview: the `name`, `rate` and `low_wins` that only its earlier tables have.'
          type: object
          additionalProperties:
            oneOf:
            - type: string
            - type: boolean
      required:
      - shape
      - tables
      - new_players
      - totals
      - money
      - paid
      - notes
    ImportTotals:
      type: object
      properties:
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        hands:
          type: integer
        balances:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
      required:
      - label
      - unit
      - hands
      - balances
    ImportView:
      type: object
      properties:
        id:
          description: That of its job, which it outlives.
          type: string
        filename:
          description: Empty unless it came in a form, or by the command.
          type: string
        recorded_at:
          type: string
        recorder:
          description: The id of the token that sent it, or `admin`.
          type: string
        tables:
          description: Those that it opened, carried on or amended.
          type: array
          items:
            type: string
        reversal:
          anyOf:
          - $ref: '#/components/schemas/ReversalView'
          - type: 'null'
      required:
      - id
      - filename
      - recorded_at
      - recorder
      - tables
      - reversal
    ImportedTable:
      type: object
      properties:
        id:
          description: Null until it is stored.
          anyOf:
          - type: string
          - type: 'null'
        status:
          type: string
          description: A table that is `known` or `skipped` adds nothing.
          enum:
          - extended
          - known
          - new
          - skipped
        amended:
          description: It was there, and takes the rate, name or way of winning given.
          type: boolean
        game:
          type: string
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        low_wins:
          type: boolean
        rate:
          anyOf:
          - type: string
          - type: 'null'
        played_at:
          anyOf:
          - type: string
          - type: 'null'
        hands:
          description: 'That the import adds. Default: `0`.'
          type: integer
        balances:
          description: That the import adds.
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        money:
          description: The winnings that it adds, in minor units.
          type: object
          propertyNames:
            x-kind: account
          additionalProperties:
            type: integer
      required:
      - id
      - status
      - amended
      - game
      - label
      - unit
      - low_wins
      - rate
      - played_at
    IssuedToken:
      type: object
      properties:
        id:
          type: string
        role:
          type: string
          enum:
          - owner
          - recorder
          - viewer
        player:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        created_at:
          type: string
        revoked_at:
          anyOf:
          - type: string
          - type: 'null'
        name:
          anyOf:
          - type: string
          - type: 'null'
        purpose:
          anyOf:
          - type: string
            enum:
            - invitation
            - member
            - scorer
          - type: 'null'
        last_used_at:
          description: Up to five minutes behind.
          anyOf:
          - type: string
          - type: 'null'
        token:
          description: 'Shown once: null when the request is a repeat.'
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - role
      - player
      - created_at
      - revoked_at
      - name
      - purpose
      - last_used_at
      - token
    IssuedTokens:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/IssuedToken'
      required:
      - items
    JobStarted:
      type: object
      properties:
        id:
          type: string
      required:
      - id
    JobView:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        status:
          type: string
          enum:
          - done
          - failed
          - queued
          - running
        progress:
          description: From 0 to 1.
          type: number
        result:
          description: By kind, once it is done; a problem if it failed.
      required:
      - id
      - kind
      - status
      - progress
      - result
    Leaderboard:
      type: object
      properties:
        game:
          type: string
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        low_wins:
          type: boolean
        hands:
          description: Those that the filters select, whoever played them.
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/events.stats.standings.Standing'
      required:
      - game
      - label
      - unit
      - low_wins
      - hands
      - players
    Leaderboards:
      type: object
      properties:
        freshness:
          $ref: '#/components/schemas/Freshness'
        boards:
          type: array
          items:
            $ref: '#/components/schemas/Leaderboard'
      required:
      - freshness
      - boards
    LedgerLine:
      type: object
      properties:
        number:
          type: integer
        from:
          x-kind: player
          type: string
        to:
          x-kind: player
          type: string
        amount:
          type: integer
        reason:
          type: string
        code:
          type: string
        hand:
          anyOf:
          - type: integer
          - type: 'null'
        version:
          type: integer
        reverses:
          description: The number of the line that this one takes back.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - number
      - from
      - to
      - amount
      - reason
      - code
      - hand
      - version
      - reverses
    Likely:
      description: A name that is new to the club, and who it may be. `aliases` gives the answer.
      type: object
      properties:
        name:
          type: string
        player:
          type: string
      required:
      - name
      - player
    Look:
      type: object
      properties:
        seen:
          description: As the news gave it.
          type: object
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 2147483647
      required:
      - seen
    Me:
      type: object
      properties:
        token_id:
          type: string
        role:
          type: string
          enum:
          - owner
          - recorder
          - viewer
        admin:
          type: boolean
        club_id:
          anyOf:
          - type: string
          - type: 'null'
        player:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        player_id:
          description: Of that player, who may since have been merged.
          anyOf:
          - type: string
          - type: 'null'
        public_url:
          description: Where other phones reach this server, if it knows.
          anyOf:
          - type: string
          - type: 'null'
        table_id:
          description: 'Of a scorer''s token: the one table that it is for.'
          anyOf:
          - type: string
          - type: 'null'
      required:
      - token_id
      - role
      - admin
      - club_id
      - player
      - player_id
      - public_url
      - table_id
    Measure:
      type: object
      properties:
        sum:
          type: number
        mean:
          description: Of a measure that is 1 or 0, the rate.
          anyOf:
          - type: number
          - type: 'null'
      required:
      - sum
      - mean
    Members:
      type: object
      properties:
        players:
          description: Everybody, unless given.
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
      required: []
    Merge:
      type: object
      properties:
        into:
          x-kind: player
          type: string
      required:
      - into
    Mistake:
      type: object
      properties:
        reason:
          type: string
          maxLength: 1000
        version:
          description: The tournament's, as last read. Another is refused.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
      required: []
    Money:
      description: What each has won at the table, in minor units. While it has no rate, nobody has won any.
      type: object
      properties:
        before:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        after:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
      required:
      - before
      - after
    NewAgreement:
      type: object
      properties:
        table:
          type: string
          maxLength: 40
        hand:
          description: Null for the closing totals.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
        scores:
          description: As the player saw them.
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        money:
          description: 'What each has won, in minor units: for totals that have a rate.'
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
      required:
      - table
      - scores
    NewAnswer:
      type: object
      properties:
        reply:
          type: string
          enum:
          - cancel
          - confirm
          - decline
          - reopen
        reason:
          type: string
          maxLength: 1000
        separate:
          description: 'Confirm it besides the payment that `already_paid` named. Default: `false`.'
          type: boolean
      required:
      - reply
    NewClub:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        currency:
          anyOf:
          - examples:
            - EUR
            type: string
          - type: 'null'
        time_zone:
          anyOf:
          - examples:
            - Europe/Paris
            type: string
          - type: 'null'
      required:
      - name
    NewDues:
      type: object
      properties:
        amount:
          description: For each player, in minor units.
          type: integer
          minimum: 1
          maximum: 1000000000000000
        players:
          description: By default, everybody who has not been anonymised.
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
            minItems: 1
          - type: 'null'
        dated:
          description: Now by default.
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        reason:
          type: string
          maxLength: 1000
      required:
      - amount
    NewExpense:
      type: object
      properties:
        paid_by:
          x-kind: account
          type: string
        amount:
          description: In minor units.
          type: integer
          minimum: 1
          maximum: 1000000000000000
        among:
          description: Odd units go to the first.
          type: array
          items:
            x-kind: player
            type: string
          minItems: 1
        table:
          anyOf:
          - type: string
            maxLength: 40
          - type: 'null'
        dated:
          description: Now by default. An entry for a table takes its date.
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        reason:
          type: string
          maxLength: 1000
      required:
      - paid_by
      - amount
      - among
    NewGame:
      type: object
      properties:
        definition:
          description: A game's definition, in YAML.
          type: string
      required:
      - definition
    NewPayment:
      type: object
      properties:
        from:
          x-kind: account
          type: string
        to:
          x-kind: account
          type: string
        amount:
          description: In minor units; for a table with no rate, in its points or chips.
          type: integer
          minimum: 1
          maximum: 1000000000000000
        table:
          anyOf:
          - type: string
            maxLength: 40
          - type: 'null'
        dated:
          description: Now by default. An entry for a table takes its date.
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        reason:
          type: string
          maxLength: 1000
        books_version:
          description: That of the settlement which asked for it.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      required:
      - from
      - to
      - amount
    NewPenalty:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        points:
          type: integer
          minimum: 1
          maximum: 1000000000
        reason:
          type: string
          maxLength: 1000
      required:
      - player
      - points
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        aliases:
          type: array
          items:
            type: string
            maxLength: 60
            minLength: 1
      required:
      - name
    NewPosting:
      type: object
      properties:
        kind:
          type: string
          enum:
          - dues
          - prize
          - write_off
        player:
          x-kind: player
          type: string
        amount:
          description: In minor units.
          type: integer
          minimum: 1
          maximum: 1000000000000000
        dated:
          description: Now by default.
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        reason:
          type: string
          maxLength: 1000
      required:
      - kind
      - player
      - amount
    NewPreset:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        game:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
        rules:
          $ref: '#/components/schemas/HouseRules'
      required:
      - name
      - game
      - rules
    NewRate:
      type: object
      properties:
        was:
          anyOf:
          - type: string
          - type: 'null'
        now:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - was
      - now
    NewRemittance:
      type: object
      properties:
        to:
          x-kind: account
          type: string
        amount:
          description: In minor units.
          type: integer
          minimum: 1
          maximum: 1000000000000000
        table:
          anyOf:
          - type: string
            maxLength: 40
          - type: 'null'
        reason:
          type: string
          maxLength: 1000
        books_version:
          description: As for a payment.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 2147483647
          - type: 'null'
      required:
      - to
      - amount
    NewReversal:
      type: object
      properties:
        reason:
          type: string
          maxLength: 1000
      required: []
    NewRound:
      type: object
      properties:
        number:
          description: If this round has just been drawn, it is given and not drawn again.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
        confirm:
          description: 'Even though a table has hands to play. Default: `false`.'
          type: boolean
      required: []
    NewSeason:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        from:
          type: string
          format: date
        until:
          type: string
          format: date
      required:
      - name
      - from
      - until
    NewTable:
      type: object
      properties:
        game:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
        players:
          description: In order of play. The first deals first.
          type: array
          items:
            x-kind: player
            type: string
        rules:
          description: Options, which override the preset.
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        preset:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        rate:
          anyOf:
          - description: Money for each point or chip.
            examples:
            - '0.05'
            type: string
          - type: 'null'
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        stake:
          anyOf:
          - description: Money that each loser pays for the game.
            examples:
            - '5'
            type: string
          - type: 'null'
        definition:
          anyOf:
          - description: A game's definition, in YAML.
            type: string
          - type: 'null'
      required:
      - game
      - players
    NewTerms:
      type: object
      properties:
        name:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        table_size:
          anyOf:
          - description: The players at an ordinary table.
            type: integer
            minimum: 2
            maximum: 31
          - type: 'null'
        rounds:
          anyOf:
          - description: How many are planned.
            type: integer
            minimum: 1
            maximum: 30
          - type: 'null'
        seating:
          anyOf:
          - type: string
            description: New opponents each round, or the leaders meet.
            enum:
            - fresh
            - standings
          - type: 'null'
        hands:
          anyOf:
          - description: That each plays in a round; 0 for no set number.
            type: integer
            minimum: 0
            maximum: 1000
          - type: 'null'
        tie_break:
          anyOf:
          - type: string
            description: What parts equal totals. With `none`, they share a rank.
            enum:
            - best_round
            - last_round
            - none
            - rounds_won
          - type: 'null'
      required: []
    NewToken:
      type: object
      properties:
        role:
          type: string
          enum:
          - owner
          - recorder
          - viewer
        player:
          description: Who holds it, for a hand's history to name.
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        name:
          description: To tell it from the others.
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
      required:
      - role
    NewTournament:
      type: object
      properties:
        name:
          type: string
          maxLength: 60
          minLength: 1
        table_size:
          description: The players at an ordinary table.
          type: integer
          minimum: 2
          maximum: 31
        rounds:
          description: How many are planned.
          type: integer
          minimum: 1
          maximum: 30
        seating:
          type: string
          description: New opponents each round, or the leaders meet.
          enum:
          - fresh
          - standings
        hands:
          description: 'That each plays in a round; 0 for no set number. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 1000
        tie_break:
          type: string
          description: 'What parts equal totals. With `none`, they share a rank. Default: `"none"`.'
          enum:
          - best_round
          - last_round
          - none
          - rounds_won
        game:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
        players:
          description: Who has come so far.
          type: array
          items:
            x-kind: player
            type: string
          maxItems: 400
        rules:
          description: Options, which override the preset.
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        preset:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        rate:
          anyOf:
          - description: Money for each point or chip.
            examples:
            - '0.05'
            type: string
          - type: 'null'
        stake:
          anyOf:
          - description: Money that each loser pays for the game.
            examples:
            - '5'
            type: string
          - type: 'null'
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        pairs:
          description: Take `players` two by two. By default, if the game has partnerships.
          anyOf:
          - type: boolean
          - type: 'null'
        seed:
          description: Of its draws; by default a random one.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000000
          - type: 'null'
      required:
      - name
      - table_size
      - rounds
      - seating
      - game
      - players
    News:
      type: object
      properties:
        tables:
          description: The latest first.
          type: array
          items:
            $ref: '#/components/schemas/ChangeReport'
        entries:
          description: In the club's books, the latest first.
          type: array
          items:
            $ref: '#/components/schemas/EntryNews'
        penalties:
          description: In tournaments, the latest first.
          type: array
          items:
            $ref: '#/components/schemas/PenaltyNews'
        seen:
          description: Send it to `looks` once the player has read these.
          type: object
          additionalProperties:
            type: integer
        more:
          description: Further tables follow after that.
          type: boolean
      required:
      - tables
      - entries
      - penalties
      - seen
      - more
    Next:
      description: Who is to act, if the rules say, and what is open to them.
      type: object
      properties:
        player:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        actions:
          type: array
          items:
            type: object
            additionalProperties: true
      required:
      - player
      - actions
    NightlyBackup:
      type: object
      properties:
        file:
          type: string
        made_at:
          type: string
        bytes:
          type: integer
      required:
      - file
      - made_at
      - bytes
    NightlyBackups:
      type: object
      properties:
        nightly:
          description: Whether they are being made. Only `casekeeper serve` does so.
          type: boolean
        folder:
          description: On the server.
          type: string
        kept:
          description: The latest first.
          type: array
          items:
            $ref: '#/components/schemas/NightlyBackup'
        failure:
          description: Why the last try failed, if it did.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - nightly
      - folder
      - kept
      - failure
    NotableHand:
      type: object
      properties:
        score:
          type: integer
        table_id:
          type: string
        hand:
          type: integer
        played_at:
          type: string
      required:
      - score
      - table_id
      - hand
      - played_at
    NumberedAction:
      oneOf:
      - $ref: '#/components/schemas/overtrumps.numbered_action'
      - $ref: '#/components/schemas/french_tarot.numbered_action'
      - $ref: '#/components/schemas/speculation.numbered_action'
      - $ref: '#/components/schemas/abstrac.numbered_action'
      - $ref: '#/components/schemas/faro.numbered_action'
      - $ref: '#/components/schemas/basset.numbered_action'
      - $ref: '#/components/schemas/stuss.numbered_action'
      - $ref: '#/components/schemas/trente_et_quarante.numbered_action'
      - $ref: '#/components/schemas/belote.numbered_action'
      - $ref: '#/components/schemas/hearts.numbered_action'
      - $ref: '#/components/schemas/spades.numbered_action'
      - $ref: '#/components/schemas/oh_hell.numbered_action'
      - $ref: '#/components/schemas/skat.numbered_action'
      - $ref: '#/components/schemas/gin_rummy.numbered_action'
      - $ref: '#/components/schemas/bridge.numbered_action'
      - $ref: '#/components/schemas/tally.numbered_action'
      - $ref: '#/components/schemas/club.numbered_action'
      discriminator:
        propertyName: vocabulary
        mapping:
          overtrumps: '#/components/schemas/overtrumps.numbered_action'
          french_tarot: '#/components/schemas/french_tarot.numbered_action'
          speculation: '#/components/schemas/speculation.numbered_action'
          abstrac: '#/components/schemas/abstrac.numbered_action'
          faro: '#/components/schemas/faro.numbered_action'
          basset: '#/components/schemas/basset.numbered_action'
          stuss: '#/components/schemas/stuss.numbered_action'
          trente_et_quarante: '#/components/schemas/trente_et_quarante.numbered_action'
          belote: '#/components/schemas/belote.numbered_action'
          hearts: '#/components/schemas/hearts.numbered_action'
          spades: '#/components/schemas/spades.numbered_action'
          oh_hell: '#/components/schemas/oh_hell.numbered_action'
          skat: '#/components/schemas/skat.numbered_action'
          gin_rummy: '#/components/schemas/gin_rummy.numbered_action'
          bridge: '#/components/schemas/bridge.numbered_action'
          tally: '#/components/schemas/tally.numbered_action'
          club: '#/components/schemas/club.numbered_action'
    OpenDispute:
      type: object
      properties:
        action:
          type: integer
        claim:
          type: string
      required:
      - action
      - claim
    OpenHand:
      type: object
      properties:
        number:
          type: integer
        dealer:
          x-kind: player
          type: string
        players:
          type: array
          items:
            x-kind: player
            type: string
        scores:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        findings:
          type: array
          items:
            $ref: '#/components/schemas/FindingReport'
        view:
          description: The game's own; its page in the manual describes it.
          type: object
          additionalProperties: true
      required:
      - number
      - dealer
      - players
      - scores
      - findings
      - view
    OtherRules:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/HouseRules'
          description: Laid over the table's own, and over the preset.
        preset:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
      required: []
    OtherRulesForAClub:
      type: object
      properties:
        from:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        until:
          anyOf:
          - type: string
            description: Inclusive
          - type: 'null'
        game:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
        rules:
          $ref: '#/components/schemas/HouseRules'
        preset:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
      required:
      - game
    Page_ClubView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ClubView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_DisputedHand_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/DisputedHand'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_EventView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/EventView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_ExpenseView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ExpenseView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_GameView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/GameView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_HandReport_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/HandReport'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_ImportView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ImportView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_LedgerLine_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/LedgerLine'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_PaymentView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PaymentView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_PlayerView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PlayerView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_PostingView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PostingView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_PresetView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PresetView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_PublicLinkView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PublicLinkView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_RemittanceView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/RemittanceView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_SeasonView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SeasonView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_SlotView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SlotView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_TableSummary_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TableSummary'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_TokenView_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TokenView'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Page_TournamentSummary_:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
        cursor:
          description: For the next page; null on the last.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - items
      - cursor
    Partners:
      type: object
      properties:
        freshness:
          $ref: '#/components/schemas/Freshness'
        boards:
          type: array
          items:
            $ref: '#/components/schemas/PartnersBoard'
      required:
      - freshness
      - boards
    PartnersBoard:
      type: object
      properties:
        game:
          type: string
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        low_wins:
          type: boolean
        hands:
          description: Those that the filters select, whoever played them.
          type: integer
        partnerships:
          type: array
          items:
            $ref: '#/components/schemas/Partnership'
      required:
      - game
      - label
      - unit
      - low_wins
      - hands
      - partnerships
    Partnership:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        player_id:
          type: string
        partner:
          x-kind: player
          type: string
        partner_id:
          type: string
        games:
          description: Won or lost as one side.
          type: integer
        games_won:
          type: integer
        hands:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        total:
          description: What their side scored in those hands.
          type: integer
        mean:
          type: number
      required:
      - player
      - player_id
      - partner
      - partner_id
      - games
      - games_won
      - hands
      - won
      - drawn
      - lost
      - total
      - mean
    PayeeChange:
      description: What is left out stays, and an empty text erases.
      type: object
      properties:
        iban:
          anyOf:
          - examples:
            - DE89 3704 0044 0532 0130 00
            type: string
          - type: 'null'
        holder:
          anyOf:
          - description: The name on the account, which a bank checks. The player's by default.
            type: string
          - type: 'null'
        link:
          anyOf:
          - examples:
            - https://paypal.me/ann
            type: string
          - type: 'null'
      required: []
    PayeeView:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        player_id:
          type: string
        iban:
          anyOf:
          - type: string
          - type: 'null'
        holder:
          anyOf:
          - type: string
          - type: 'null'
        link:
          anyOf:
          - type: string
          - type: 'null'
        changed_at:
          description: Show it to whoever is about to pay.
          anyOf:
          - type: string
          - type: 'null'
        changed_by:
          anyOf:
          - type: string
            enum:
            - owner
            - player
          - type: 'null'
        pay_link:
          description: With the amount, if the link can take it.
          anyOf:
          - type: string
          - type: 'null'
        qr_code:
          description: A SEPA transfer in euros, as an SVG data URL.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - player
      - player_id
    PaymentView:
      type: object
      properties:
        id:
          type: string
        from:
          x-kind: account
          type: string
        to:
          x-kind: account
          type: string
        amount:
          type: integer
        unit:
          type: string
          enum:
          - chips
          - money
          - points
        table:
          anyOf:
          - type: string
          - type: 'null'
        dated:
          type: string
        reason:
          type: string
        recorded_at:
          type: string
        recorder:
          description: The id of the token that entered it, or `admin`.
          type: string
        reversal:
          anyOf:
          - $ref: '#/components/schemas/ReversalView'
          - type: 'null'
      required:
      - id
      - from
      - to
      - amount
      - unit
      - table
      - dated
      - reason
      - recorded_at
      - recorder
      - reversal
    PenaltyNews:
      type: object
      properties:
        tournament_id:
          type: string
        tournament:
          type: string
        points:
          description: Against the player, in the standings.
          type: integer
        pardoned:
          description: The news is that it was taken back.
          type: boolean
        at:
          type: string
        by:
          $ref: '#/components/schemas/Recorder'
        reason:
          description: Of the penalty.
          type: string
      required:
      - tournament_id
      - tournament
      - points
      - pardoned
      - at
      - by
      - reason
    PenaltyView:
      type: object
      properties:
        id:
          type: string
        player:
          x-kind: player
          type: string
        points:
          type: integer
        reason:
          type: string
      required:
      - id
      - player
      - points
      - reason
    Place:
      description: A table's, in its tournament.
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        round:
          type: integer
        number:
          type: integer
      required:
      - id
      - name
      - round
      - number
    Places:
      type: object
      properties:
        places:
          description: The first prize first.
          type: array
          items:
            description: In minor units.
            type: integer
            minimum: 0
            maximum: 2500000000000
          maxItems: 400
      required:
      - places
    PlayerBoard:
      type: object
      properties:
        game:
          type: string
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        low_wins:
          type: boolean
        hands:
          description: Those that the filters select, whoever played them.
          type: integer
        standing:
          $ref: '#/components/schemas/events.stats.standings.Standing'
        pairs:
          type: array
          items:
            $ref: '#/components/schemas/Rivalry'
        topics:
          type: array
          items:
            $ref: '#/components/schemas/Topic'
      required:
      - game
      - label
      - unit
      - low_wins
      - hands
      - standing
      - pairs
      - topics
    PlayerChange:
      type: object
      properties:
        name:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        aliases:
          description: The whole new list.
          anyOf:
          - type: array
            items:
              type: string
              maxLength: 60
              minLength: 1
          - type: 'null'
      required: []
    PlayerStats:
      type: object
      properties:
        freshness:
          $ref: '#/components/schemas/Freshness'
        player:
          x-kind: player
          type: string
        player_id:
          type: string
        boards:
          type: array
          items:
            $ref: '#/components/schemas/PlayerBoard'
      required:
      - freshness
      - player
      - player_id
      - boards
    PlayerView:
      type: object
      properties:
        id:
          type: string
        club_id:
          type: string
        name:
          type: string
        aliases:
          type: array
          items:
            type: string
        anonymised:
          type: boolean
      required:
      - id
      - club_id
      - name
      - aliases
      - anonymised
    PostingView:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
          - dues
          - entry_fee
          - prize
          - write_off
        player:
          x-kind: player
          type: string
        amount:
          type: integer
        change:
          description: To what the player is owed. The house has the opposite.
          type: integer
        dated:
          type: string
        reason:
          type: string
        recorded_at:
          type: string
        recorder:
          type: string
        reversal:
          anyOf:
          - $ref: '#/components/schemas/ReversalView'
          - type: 'null'
        batch:
          description: Shared by dues that were charged in one step.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - kind
      - player
      - amount
      - change
      - dated
      - reason
      - recorded_at
      - recorder
      - reversal
      - batch
    PresetView:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
        rules:
          $ref: '#/components/schemas/HouseRules'
          description: Complete, with the defaults filled in.
      required:
      - id
      - name
      - game
      - rules
    Preview:
      type: object
      properties:
        balances:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        money:
          $ref: '#/components/schemas/Money'
        next:
          $ref: '#/components/schemas/Next'
        winners:
          type: array
          items:
            x-kind: player
            type: string
        hands:
          description: Those that the actions would end or change.
          type: array
          items:
            $ref: '#/components/schemas/HandReport'
      required:
      - balances
      - money
      - next
      - winners
      - hands
    PrizeList:
      type: object
      properties:
        amounts:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
      required:
      - amounts
    Prizes:
      type: object
      properties:
        places:
          description: The first prize first.
          type: array
          items:
            description: In minor units.
            type: integer
            minimum: 0
            maximum: 2500000000000
          maxItems: 400
        amounts:
          description: As the preview gave them. If they have changed since, nothing is posted.
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: 0
              maximum: 1000000000000000
          - type: 'null'
      required:
      - places
    Problem:
      description: RFC 9457. Some codes add members of their own, such as `amount` or `line`.
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          description: Stable, for programs.
          type: string
        detail:
          description: For a player to read.
          type: string
        action:
          description: 'A refused action''s place in the request, from 1. Default: `1`.'
          type: integer
        cause:
          description: Why the service is `unavailable`, such as `disk_full`.
          type: string
        field:
          description: The first faulty field, as `detail` names it.
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    Proof:
      type: object
      properties:
        card:
          type: string
        trick:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - card
      - trick
    PublicLinkView:
      type: object
      properties:
        subject:
          description: The id of the tournament or the season.
          type: string
        name:
          type: string
        path:
          description: Of a page on this server that needs no token, and may be framed.
          type: string
        created_at:
          type: string
      required:
      - subject
      - name
      - path
      - created_at
    Purse:
      description: In minor units.
      type: object
      properties:
        fee:
          type: integer
        charged:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        places:
          type: array
          items:
            type: integer
        awarded:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        due:
          description: What `places` give by the standings as they are now.
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
      required:
      - fee
      - charged
      - places
      - awarded
      - due
    QrCode:
      type: object
      properties:
        image:
          description: An SVG data URL.
          type: string
      required:
      - image
    QrText:
      type: object
      properties:
        text:
          type: string
          maxLength: 500
          minLength: 1
      required:
      - text
    Rating:
      type: object
      properties:
        mu:
          description: Estimated skill. Everybody starts at 25.
          type: number
        sigma:
          description: Its uncertainty, as a standard deviation.
          type: number
        ordinal:
          description: '`mu` less three `sigma`, by which ratings are ranked.'
          type: number
      required:
      - mu
      - sigma
      - ordinal
    Receipt:
      description: What a player keeps. The chain knows players only by id, so it says whose each id is.
      type: object
      properties:
        receipt:
          type: string
        table_id:
          type: string
        version:
          type: integer
        players:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        scores:
          description: At that version, whatever has been changed since.
          type: array
          items:
            $ref: '#/components/schemas/Scored'
      required:
      - receipt
      - table_id
      - version
      - players
      - scores
    Record:
      type: object
      properties:
        game:
          type: string
          description: A game's `name`.
          examples:
          - overtrumps
          - french_tarot
          - speculation
          - abstrac
          - faro
          - basset
          - stuss
          - trente_et_quarante
          - belote
          - hearts
          - spades
          - oh_hell
          - skat
          - gin_rummy
          - bridge
          - tally
        players:
          description: In order of play. The first deals first.
          type: array
          items:
            x-kind: player
            type: string
        rules:
          description: Options, which override the preset.
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        preset:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        rate:
          anyOf:
          - description: Money for each point or chip.
            examples:
            - '0.05'
            type: string
          - type: 'null'
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        stake:
          anyOf:
          - description: Money that each loser pays for the game.
            examples:
            - '5'
            type: string
          - type: 'null'
        definition:
          anyOf:
          - description: A game's definition, in YAML.
            type: string
          - type: 'null'
        actions:
          type: array
          items:
            $ref: '#/components/schemas/Action'
      required:
      - game
      - players
    Recorded:
      type: object
      properties:
        version:
          type: integer
        actions:
          description: The number of each accepted action.
          type: array
          items:
            type: integer
        balances:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        next:
          $ref: '#/components/schemas/Next'
        open_hand:
          description: The number of the hand that is now open.
          anyOf:
          - type: integer
          - type: 'null'
        audit_ids:
          description: The jobs that disputes have started.
          type: array
          items:
            type: string
        receipt:
          anyOf:
          - $ref: '#/components/schemas/Receipt'
          - type: 'null'
      required:
      - version
      - actions
      - balances
      - next
      - open_hand
      - audit_ids
      - receipt
    RecordedAction:
      oneOf:
      - $ref: '#/components/schemas/any.deal'
      - $ref: '#/components/schemas/any.discard'
      - $ref: '#/components/schemas/any.bid'
      - $ref: '#/components/schemas/any.pass'
      - $ref: '#/components/schemas/any.contract'
      - $ref: '#/components/schemas/any.play'
      - $ref: '#/components/schemas/any.trick'
      - $ref: '#/components/schemas/any.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/any.evidence'
      - $ref: '#/components/schemas/any.correct'
      - $ref: '#/components/schemas/table.undo'
      - $ref: '#/components/schemas/table.open'
      - $ref: '#/components/schemas/any.call'
      - $ref: '#/components/schemas/any.dog'
      - $ref: '#/components/schemas/any.announce_slam'
      - $ref: '#/components/schemas/any.handful'
      - $ref: '#/components/schemas/any.turn'
      - $ref: '#/components/schemas/any.purchase'
      - $ref: '#/components/schemas/any.offer'
      - $ref: '#/components/schemas/any.spare'
      - $ref: '#/components/schemas/any.choose'
      - $ref: '#/components/schemas/any.take'
      - $ref: '#/components/schemas/any.soda'
      - $ref: '#/components/schemas/any.bet'
      - $ref: '#/components/schemas/any.withdraw'
      - $ref: '#/components/schemas/any.ride'
      - $ref: '#/components/schemas/any.end'
      - $ref: '#/components/schemas/any.coup'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/any.deal'
          discard: '#/components/schemas/any.discard'
          bid: '#/components/schemas/any.bid'
          pass: '#/components/schemas/any.pass'
          contract: '#/components/schemas/any.contract'
          play: '#/components/schemas/any.play'
          trick: '#/components/schemas/any.trick'
          result: '#/components/schemas/any.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/any.evidence'
          correct: '#/components/schemas/any.correct'
          undo: '#/components/schemas/table.undo'
          open: '#/components/schemas/table.open'
          call: '#/components/schemas/any.call'
          dog: '#/components/schemas/any.dog'
          announce_slam: '#/components/schemas/any.announce_slam'
          handful: '#/components/schemas/any.handful'
          turn: '#/components/schemas/any.turn'
          purchase: '#/components/schemas/any.purchase'
          offer: '#/components/schemas/any.offer'
          spare: '#/components/schemas/any.spare'
          choose: '#/components/schemas/any.choose'
          take: '#/components/schemas/any.take'
          soda: '#/components/schemas/any.soda'
          bet: '#/components/schemas/any.bet'
          withdraw: '#/components/schemas/any.withdraw'
          ride: '#/components/schemas/any.ride'
          end: '#/components/schemas/any.end'
          coup: '#/components/schemas/any.coup'
    RecordedPayment:
      type: object
      properties:
        id:
          type: string
        from:
          x-kind: account
          type: string
        to:
          x-kind: account
          type: string
        amount:
          type: integer
        unit:
          type: string
          enum:
          - chips
          - money
          - points
        table:
          anyOf:
          - type: string
          - type: 'null'
        dated:
          type: string
        reason:
          type: string
        recorded_at:
          type: string
        recorder:
          description: The id of the token that entered it, or `admin`.
          type: string
        reversal:
          anyOf:
          - $ref: '#/components/schemas/ReversalView'
          - type: 'null'
        overpaid:
          description: 'How much of it the payer did not owe, at its table or else in the club. Default: `0`.'
          type: integer
      required:
      - id
      - from
      - to
      - amount
      - unit
      - table
      - dated
      - reason
      - recorded_at
      - recorder
      - reversal
    Recorder:
      type: object
      properties:
        token_id:
          type: string
        role:
          type: string
          enum:
          - owner
          - recorder
          - viewer
        player:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
      required:
      - token_id
      - role
      - player
    Remark:
      description: One bet, purchase or move, weighed.
      type: object
      properties:
        player:
          x-kind: player
          type: string
        text:
          type: string
        measures:
          type: object
          additionalProperties:
            type: number
      required:
      - player
      - text
      - measures
    Rematch:
      type: object
      properties:
        id:
          description: Of its table. Null while there is none.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
    RemittanceView:
      type: object
      properties:
        id:
          type: string
        from:
          x-kind: player
          type: string
        to:
          x-kind: account
          type: string
        amount:
          type: integer
        table:
          anyOf:
          - type: string
          - type: 'null'
        reason:
          type: string
        recorded_at:
          type: string
        status:
          type: string
          enum:
          - cancelled
          - confirmed
          - declined
          - waiting
        answered_at:
          anyOf:
          - type: string
          - type: 'null'
        answer:
          description: The reason that came with the latest answer.
          type: string
        payment_id:
          description: Once it is confirmed.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - from
      - to
      - amount
      - table
      - reason
      - recorded_at
      - status
      - answered_at
      - answer
      - payment_id
    ReplacementAction:
      oneOf:
      - $ref: '#/components/schemas/any.deal'
      - $ref: '#/components/schemas/any.discard'
      - $ref: '#/components/schemas/any.bid'
      - $ref: '#/components/schemas/any.pass'
      - $ref: '#/components/schemas/any.contract'
      - $ref: '#/components/schemas/any.play'
      - $ref: '#/components/schemas/any.trick'
      - $ref: '#/components/schemas/any.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/any.evidence'
      - $ref: '#/components/schemas/table.open'
      - $ref: '#/components/schemas/any.call'
      - $ref: '#/components/schemas/any.dog'
      - $ref: '#/components/schemas/any.announce_slam'
      - $ref: '#/components/schemas/any.handful'
      - $ref: '#/components/schemas/any.turn'
      - $ref: '#/components/schemas/any.purchase'
      - $ref: '#/components/schemas/any.offer'
      - $ref: '#/components/schemas/any.spare'
      - $ref: '#/components/schemas/any.choose'
      - $ref: '#/components/schemas/any.take'
      - $ref: '#/components/schemas/any.soda'
      - $ref: '#/components/schemas/any.bet'
      - $ref: '#/components/schemas/any.withdraw'
      - $ref: '#/components/schemas/any.ride'
      - $ref: '#/components/schemas/any.end'
      - $ref: '#/components/schemas/any.coup'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/any.deal'
          discard: '#/components/schemas/any.discard'
          bid: '#/components/schemas/any.bid'
          pass: '#/components/schemas/any.pass'
          contract: '#/components/schemas/any.contract'
          play: '#/components/schemas/any.play'
          trick: '#/components/schemas/any.trick'
          result: '#/components/schemas/any.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/any.evidence'
          open: '#/components/schemas/table.open'
          call: '#/components/schemas/any.call'
          dog: '#/components/schemas/any.dog'
          announce_slam: '#/components/schemas/any.announce_slam'
          handful: '#/components/schemas/any.handful'
          turn: '#/components/schemas/any.turn'
          purchase: '#/components/schemas/any.purchase'
          offer: '#/components/schemas/any.offer'
          spare: '#/components/schemas/any.spare'
          choose: '#/components/schemas/any.choose'
          take: '#/components/schemas/any.take'
          soda: '#/components/schemas/any.soda'
          bet: '#/components/schemas/any.bet'
          withdraw: '#/components/schemas/any.withdraw'
          ride: '#/components/schemas/any.ride'
          end: '#/components/schemas/any.end'
          coup: '#/components/schemas/any.coup'
    Report:
      type: object
      properties:
        game:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        closed:
          type: boolean
        balances:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        accounts:
          type: object
          additionalProperties:
            type: integer
        hands:
          type: array
          items:
            $ref: '#/components/schemas/HandReport'
        title:
          type: string
        winners:
          description: Empty until the game is won.
          type: array
          items:
            x-kind: player
            type: string
      required:
      - game
      - unit
      - closed
      - balances
      - accounts
      - hands
      - title
      - winners
    Result:
      description: A player's, at one evening.
      type: object
      properties:
        rank:
          description: Null if they did not play.
          anyOf:
          - type: integer
          - type: 'null'
        score:
          type: integer
        counts:
          description: Whether it is in their total.
          type: boolean
      required:
      - rank
      - score
      - counts
    ResultsLine:
      type: object
      properties:
        rank:
          type: integer
        player:
          type: string
        figures:
          description: One for each of `columns`; null if they missed it.
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
        dropped:
          description: Which figures, from 0, are not in the total.
          type: array
          items:
            type: integer
      required:
      - rank
      - player
      - figures
      - dropped
    ResultsSheet:
      type: object
      properties:
        title:
          type: string
        about:
          description: The club, the game, the date and how far it has got.
          type: array
          items:
            type: string
        columns:
          description: The headings after rank and player. First is the total.
          type: array
          items:
            type: string
        lines:
          type: array
          items:
            $ref: '#/components/schemas/ResultsLine'
        notes:
          type: array
          items:
            type: string
        playing:
          description: Whether a round is being played.
          type: boolean
      required:
      - title
      - about
      - columns
      - lines
      - notes
      - playing
    ReversalView:
      type: object
      properties:
        recorded_at:
          type: string
        reason:
          type: string
      required:
      - recorded_at
      - reason
    Revision:
      type: object
      properties:
        revision:
          type: string
      required:
      - revision
    Rivalry:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        player_id:
          type: string
        opponent:
          x-kind: player
          type: string
        opponent_id:
          type: string
        hands:
          type: integer
        ahead:
          description: Hands in which the player did better than the opponent.
          type: integer
        level:
          type: integer
        behind:
          type: integer
        margin:
          description: By how much the player did better over all of them.
          type: integer
        mean_margin:
          anyOf:
          - type: number
          - type: 'null'
      required:
      - player
      - player_id
      - opponent
      - opponent_id
      - hands
      - ahead
      - level
      - behind
      - margin
      - mean_margin
    RoundView:
      type: object
      properties:
        number:
          type: integer
        tables:
          type: array
          items:
            $ref: '#/components/schemas/DrawnTable'
        byes:
          type: array
          items:
            x-kind: player
            type: string
      required:
      - number
      - tables
      - byes
    RunningLine:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        player_id:
          type: string
        points:
          type: array
          items:
            $ref: '#/components/schemas/RunningPoint'
      required:
      - player
      - player_id
      - points
    RunningPoint:
      type: object
      properties:
        at_hand:
          description: Counts the board's hands from 1, whoever played them.
          type: integer
        played_at:
          type: string
        hands:
          description: How many of them the player was dealt into.
          type: integer
        total:
          type: integer
        mu:
          anyOf:
          - type: number
          - type: 'null'
        sigma:
          anyOf:
          - type: number
          - type: 'null'
      required:
      - at_hand
      - played_at
      - hands
      - total
      - mu
      - sigma
    RunningTotals:
      type: object
      properties:
        freshness:
          $ref: '#/components/schemas/Freshness'
        boards:
          type: array
          items:
            $ref: '#/components/schemas/RunningTotalsBoard'
      required:
      - freshness
      - boards
    RunningTotalsBoard:
      type: object
      properties:
        game:
          type: string
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        low_wins:
          type: boolean
        hands:
          description: Those that the filters select, whoever played them.
          type: integer
        lines:
          type: array
          items:
            $ref: '#/components/schemas/RunningLine'
      required:
      - game
      - label
      - unit
      - low_wins
      - hands
      - lines
    Scored:
      type: object
      properties:
        id:
          type: string
        name:
          x-kind: player
          type: string
        score:
          type: integer
      required:
      - id
      - name
      - score
    ScorersToken:
      type: object
      properties:
        id:
          type: string
        token:
          description: Null when the request is a repeat by its key.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - token
    Scoring:
      type: object
      properties:
        by:
          type: string
          description: 'What an evening is worth: its total, or points for the place. Default: `"total"`.'
          enum:
          - places
          - total
        best:
          description: 'How many of a player''s evenings count. 0 is all. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 1000
        points:
          description: From first down. If empty, 1 for last and 1 more a place.
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 1000000
          maxItems: 1000
        attendance:
          description: 'A bonus for every evening played. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 1000000
        game:
          description: 'Whose evenings count. If none: all by places, and the most played by total.'
          anyOf:
          - type: string
            maxLength: 100
          - type: 'null'
        without:
          description: The ids of tournaments that do not count.
          type: array
          items:
            type: string
            maxLength: 100
          maxItems: 1000
      required: []
    SeasonChange:
      type: object
      properties:
        name:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        from:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        until:
          anyOf:
          - type: string
            format: date
          - type: 'null'
      required: []
    SeasonLock:
      type: object
      properties:
        through:
          description: The last locked day; null for no lock.
          anyOf:
          - type: string
            format: date
          - type: 'null'
      required:
      - through
    SeasonView:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        from:
          type: string
          format: date
        until:
          type: string
          format: date
      required:
      - id
      - name
      - from
      - until
    SeasonsEvening:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        game:
          type: string
        played_at:
          type: string
        status:
          type: string
          enum:
          - cancelled
          - entering
          - finished
          - playing
        counts:
          type: boolean
      required:
      - id
      - name
      - game
      - played_at
      - status
      - counts
    Seat:
      type: object
      properties:
        id:
          type: string
        name:
          x-kind: player
          type: string
      required:
      - id
      - name
    Seating:
      description: Who deals a hand, and who is dealt in, from the dealer's next.
      type: object
      properties:
        dealer:
          x-kind: player
          type: string
        players:
          type: array
          items:
            x-kind: player
            type: string
      required:
      - dealer
      - players
    Settlement:
      type: object
      properties:
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/Due'
        optimal:
          description: It is known that no plan has fewer transfers.
          type: boolean
        unit:
          type: string
          description: Of the amounts. Money is in minor units of the currency.
          enum:
          - chips
          - money
          - points
        currency:
          type: string
        decimals:
          type: integer
        balances:
          description: What the transfers clear; positive for one who is owed.
          type: object
          propertyNames:
            x-kind: account
          additionalProperties:
            type: integer
        payees:
          description: Those who are owed money and say how to pay it.
          type: array
          items:
            $ref: '#/components/schemas/PayeeView'
        books_version:
          description: Send it with a payment, so that no debt is paid twice.
          type: integer
        remittances:
          description: Waiting, and so not in the balances.
          type: array
          items:
            $ref: '#/components/schemas/RemittanceView'
      required:
      - transfers
      - optimal
      - unit
      - currency
      - decimals
      - balances
      - payees
      - books_version
      - remittances
    Share:
      description: 'Why one is owed what they are: `won`, `cash`, `paid`, `expenses` and `cleared` add up to `owed`.'
      type: object
      properties:
        player:
          x-kind: account
          type: string
        score:
          description: In the table's points or chips, with any share of the pot.
          type: integer
        won:
          type: integer
        cash:
          description: Handed over for chips, less what was handed back.
          type: integer
        paid:
          description: Payments made for this table, less those received.
          type: integer
        owed:
          type: integer
        points:
          description: What the score comes to, if that differs from it.
          anyOf:
          - type: integer
          - type: 'null'
        margins:
          description: The part of `points` that is differences, by opponent. The rest is at face value.
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        expenses:
          description: 'Shared expenses paid, less their own shares. Default: `0`.'
          type: integer
        cleared:
          description: 'What has been settled in the club''s books instead. Default: `0`.'
          type: integer
        games:
          description: 'How many times the table''s `stake` is in `won`. Default: `0`.'
          type: integer
      required:
      - player
      - score
      - won
      - cash
      - paid
      - owed
    SlotView:
      type: object
      properties:
        number:
          type: integer
        entered_at:
          anyOf:
          - type: string
          - type: 'null'
        hand:
          anyOf:
          - type: integer
          - type: 'null'
        actions:
          description: What the number stands for now.
          type: array
          items:
            $ref: '#/components/schemas/RecordedAction'
        text:
          description: In words, for what is no move in a hand.
          type: string
        corrects:
          description: If it is a correction, the numbers that it changed.
          type: array
          items:
            type: integer
        findings:
          type: array
          items:
            type: string
        by:
          $ref: '#/components/schemas/Recorder'
        reason:
          description: Of a correction.
          type: string
        changes:
          description: What a correction changed, and from what.
          type: array
          items:
            $ref: '#/components/schemas/ChangedAction'
        undoes:
          description: If it is an undo, the number that it took back.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - number
      - entered_at
      - hand
      - actions
      - text
      - corrects
      - findings
      - by
      - reason
      - changes
      - undoes
    SomePlayers:
      type: object
      properties:
        players:
          type: array
          items:
            x-kind: player
            type: string
          minItems: 1
      required:
      - players
    Stack:
      type: object
      properties:
        bought:
          type: integer
        cashed:
          type: integer
        stack:
          type: integer
        counted:
          description: The final count, unless they have bought in since.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - bought
      - cashed
      - stack
      - counted
    Statement:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        currency:
          type: string
        decimals:
          type: integer
        brought_forward:
          description: The balance before the period.
          type: integer
        lines:
          type: array
          items:
            $ref: '#/components/schemas/StatementLine'
        balance:
          type: integer
      required:
      - player
      - currency
      - decimals
      - brought_forward
      - lines
      - balance
    StatementLine:
      type: object
      properties:
        dated:
          type: string
        kind:
          type: string
          enum:
          - cash
          - expense
          - payment
          - reversal
          - table
          - dues
          - entry_fee
          - prize
          - write_off
        text:
          type: string
        amount:
          description: The change to what the player is owed.
          type: integer
        balance:
          type: integer
        table_id:
          anyOf:
          - type: string
          - type: 'null'
        entry_id:
          description: The payment, posting or expense.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - dated
      - kind
      - text
      - amount
      - balance
      - table_id
      - entry_id
    StatsFailure:
      type: object
      properties:
        table_id:
          type: string
        hand:
          type: integer
        stage:
          type: string
          enum:
          - analysis
          - facts
        detail:
          type: string
      required:
      - table_id
      - hand
      - stage
      - detail
    Subject:
      type: object
      properties:
        table:
          type: string
          maxLength: 40
        hand:
          description: Null for the closing totals.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
      required:
      - table
    Submission:
      oneOf:
      - $ref: '#/components/schemas/any.deal'
      - $ref: '#/components/schemas/any.discard'
      - $ref: '#/components/schemas/any.bid'
      - $ref: '#/components/schemas/any.pass'
      - $ref: '#/components/schemas/any.contract'
      - $ref: '#/components/schemas/any.play'
      - $ref: '#/components/schemas/any.trick'
      - $ref: '#/components/schemas/any.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/any.evidence'
      - $ref: '#/components/schemas/any.correct'
      - $ref: '#/components/schemas/table.undo'
      - $ref: '#/components/schemas/any.call'
      - $ref: '#/components/schemas/any.dog'
      - $ref: '#/components/schemas/any.announce_slam'
      - $ref: '#/components/schemas/any.handful'
      - $ref: '#/components/schemas/any.turn'
      - $ref: '#/components/schemas/any.purchase'
      - $ref: '#/components/schemas/any.offer'
      - $ref: '#/components/schemas/any.spare'
      - $ref: '#/components/schemas/any.choose'
      - $ref: '#/components/schemas/any.take'
      - $ref: '#/components/schemas/any.soda'
      - $ref: '#/components/schemas/any.bet'
      - $ref: '#/components/schemas/any.withdraw'
      - $ref: '#/components/schemas/any.ride'
      - $ref: '#/components/schemas/any.end'
      - $ref: '#/components/schemas/any.coup'
      - $ref: '#/components/schemas/Batch'
    Swap:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        other:
          x-kind: player
          type: string
        version:
          description: The tournament's, as last read. Another is refused.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
      required:
      - player
      - other
    TableSettlement:
      type: object
      properties:
        transfers:
          type: array
          items:
            $ref: '#/components/schemas/Due'
        optimal:
          description: It is known that no plan has fewer transfers.
          type: boolean
        unit:
          type: string
          description: Of the amounts. Money is in minor units of the currency.
          enum:
          - chips
          - money
          - points
        currency:
          type: string
        decimals:
          type: integer
        balances:
          description: What the transfers clear; positive for one who is owed.
          type: object
          propertyNames:
            x-kind: account
          additionalProperties:
            type: integer
        payees:
          description: Those who are owed money and say how to pay it.
          type: array
          items:
            $ref: '#/components/schemas/PayeeView'
        books_version:
          description: Send it with a payment, so that no debt is paid twice.
          type: integer
        remittances:
          description: Waiting, and so not in the balances.
          type: array
          items:
            $ref: '#/components/schemas/RemittanceView'
        table_id:
          type: string
        version:
          type: integer
        rate:
          anyOf:
          - type: string
          - type: 'null'
        stake:
          anyOf:
          - type: string
          - type: 'null'
        pot:
          description: A carried pot, which is shared out here as closing would.
          type: integer
        open_hand:
          description: The number of a hand that is left out.
          anyOf:
          - type: integer
          - type: 'null'
        low_wins:
          type: boolean
        shares:
          type: array
          items:
            $ref: '#/components/schemas/Share'
        payments:
          type: array
          items:
            $ref: '#/components/schemas/PaymentView'
        expenses:
          type: array
          items:
            $ref: '#/components/schemas/ExpenseView'
      required:
      - transfers
      - optimal
      - unit
      - currency
      - decimals
      - balances
      - payees
      - books_version
      - remittances
      - table_id
      - version
      - rate
      - stake
      - pot
      - open_hand
      - low_wins
      - shares
      - payments
      - expenses
    TableState:
      type: object
      properties:
        game:
          type: string
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        rules:
          $ref: '#/components/schemas/HouseRules'
        rate:
          anyOf:
          - type: string
          - type: 'null'
        closed:
          type: boolean
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        balances:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        accounts:
          type: object
          additionalProperties:
            type: integer
        stacks:
          description: Of those who have bought in or cashed out.
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            $ref: '#/components/schemas/Stack'
        gap:
          description: Chips by which the final counts are short; negative if over.
          type: integer
        standing:
          description: What the game makes of the totals, such as a winner.
          type: object
          additionalProperties: true
        next_dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        next:
          $ref: '#/components/schemas/Next'
        hand:
          anyOf:
          - $ref: '#/components/schemas/OpenHand'
          - type: 'null'
        stake:
          description: Money that each loser pays for the game.
          anyOf:
          - type: string
          - type: 'null'
        teams:
          description: Empty unless partners are fixed, and share a total.
          type: array
          items:
            $ref: '#/components/schemas/Team'
        target:
          description: The total that ends play.
          anyOf:
          - type: integer
          - type: 'null'
        winners:
          description: Empty until the game is won.
          type: array
          items:
            x-kind: player
            type: string
        carried:
          description: What the next hand takes over, such as bags.
          type: array
          items:
            $ref: '#/components/schemas/CarriedAmount'
      required:
      - game
      - label
      - unit
      - rules
      - rate
      - closed
      - seats
      - balances
      - accounts
      - stacks
      - gap
      - standing
      - next_dealer
      - next
      - hand
      - stake
      - teams
      - target
      - winners
      - carried
    TableSummary:
      type: object
      properties:
        id:
          type: string
        version:
          type: integer
        game:
          type: string
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        rate:
          anyOf:
          - type: string
          - type: 'null'
        played_at:
          type: string
        closed:
          type: boolean
        imported:
          type: boolean
        hands:
          type: integer
        removed_hands:
          description: How many of the `hands` are void, and keep only a number.
          type: integer
        low_wins:
          description: Whether the lowest balance leads.
          type: boolean
        balances:
          description: Leaving out an open hand.
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        tournament:
          description: If a tournament drew it.
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
        stake:
          anyOf:
          - type: string
          - type: 'null'
        teams:
          description: Empty unless partners are fixed, and share a total.
          type: array
          items:
            $ref: '#/components/schemas/Team'
        winners:
          description: Empty until the game is won.
          type: array
          items:
            x-kind: player
            type: string
      required:
      - id
      - version
      - game
      - label
      - unit
      - rate
      - played_at
      - closed
      - imported
      - hands
      - removed_hands
      - low_wins
      - balances
      - tournament
      - stake
      - teams
      - winners
    TableView:
      type: object
      properties:
        game:
          type: string
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        rules:
          $ref: '#/components/schemas/HouseRules'
        rate:
          anyOf:
          - type: string
          - type: 'null'
        closed:
          type: boolean
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        balances:
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        accounts:
          type: object
          additionalProperties:
            type: integer
        stacks:
          description: Of those who have bought in or cashed out.
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            $ref: '#/components/schemas/Stack'
        gap:
          description: Chips by which the final counts are short; negative if over.
          type: integer
        standing:
          description: What the game makes of the totals, such as a winner.
          type: object
          additionalProperties: true
        next_dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        next:
          $ref: '#/components/schemas/Next'
        hand:
          anyOf:
          - $ref: '#/components/schemas/OpenHand'
          - type: 'null'
        stake:
          description: Money that each loser pays for the game.
          anyOf:
          - type: string
          - type: 'null'
        teams:
          description: Empty unless partners are fixed, and share a total.
          type: array
          items:
            $ref: '#/components/schemas/Team'
        target:
          description: The total that ends play.
          anyOf:
          - type: integer
          - type: 'null'
        winners:
          description: Empty until the game is won.
          type: array
          items:
            x-kind: player
            type: string
        carried:
          description: What the next hand takes over, such as bags.
          type: array
          items:
            $ref: '#/components/schemas/CarriedAmount'
        id:
          type: string
        club_id:
          type: string
        version:
          type: integer
        played_at:
          type: string
        dated:
          description: Whether it was given that `played_at`, which its hands then take.
          type: boolean
        hands:
          description: The highest hand number so far.
          type: integer
        low_wins:
          description: Whether the lowest balance leads.
          type: boolean
        withdrawn:
          description: It counts for nothing, and takes no action.
          type: boolean
        receipt:
          description: Once the table is closed.
          anyOf:
          - $ref: '#/components/schemas/Receipt'
          - type: 'null'
        tournament:
          description: If a tournament drew it.
          anyOf:
          - $ref: '#/components/schemas/Place'
          - type: 'null'
      required:
      - game
      - label
      - unit
      - rules
      - rate
      - closed
      - seats
      - balances
      - accounts
      - stacks
      - gap
      - standing
      - next_dealer
      - next
      - hand
      - stake
      - teams
      - target
      - winners
      - carried
      - id
      - club_id
      - version
      - played_at
      - dated
      - hands
      - low_wins
      - withdrawn
      - receipt
      - tournament
    TakingBack:
      type: object
      properties:
        reason:
          type: string
          maxLength: 1000
        confirm:
          description: 'Go ahead in spite of the preview''s `warning`. Default: `false`.'
          type: boolean
      required: []
    Team:
      type: object
      properties:
        players:
          type: array
          items:
            x-kind: player
            type: string
        total:
          type: integer
      required:
      - players
      - total
    TokenChange:
      type: object
      properties:
        name:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
      required:
      - name
    TokenView:
      type: object
      properties:
        id:
          type: string
        role:
          type: string
          enum:
          - owner
          - recorder
          - viewer
        player:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        created_at:
          type: string
        revoked_at:
          anyOf:
          - type: string
          - type: 'null'
        name:
          anyOf:
          - type: string
          - type: 'null'
        purpose:
          anyOf:
          - type: string
            enum:
            - invitation
            - member
            - scorer
          - type: 'null'
        last_used_at:
          description: Up to five minutes behind.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - role
      - player
      - created_at
      - revoked_at
      - name
      - purpose
      - last_used_at
    Topic:
      type: object
      properties:
        topic:
          type: string
        title:
          type: string
        rows:
          type: array
          items:
            $ref: '#/components/schemas/TopicRow'
      required:
      - topic
      - title
      - rows
    TopicRow:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        player_id:
          type: string
        key:
          description: Such as a contract, a kind of bet or a partner. It may be empty.
          type: string
        count:
          type: integer
        measures:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Measure'
      required:
      - player
      - player_id
      - key
      - count
      - measures
    Topics:
      type: object
      properties:
        freshness:
          $ref: '#/components/schemas/Freshness'
        boards:
          type: array
          items:
            $ref: '#/components/schemas/TopicsBoard'
      required:
      - freshness
      - boards
    TopicsBoard:
      type: object
      properties:
        game:
          type: string
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        low_wins:
          type: boolean
        hands:
          description: Those that the filters select, whoever played them.
          type: integer
        topics:
          type: array
          items:
            $ref: '#/components/schemas/Topic'
      required:
      - game
      - label
      - unit
      - low_wins
      - hands
      - topics
    TournamentSummary:
      type: object
      properties:
        id:
          type: string
        version:
          description: Of its own log, which a table's hands do not move.
          type: integer
        name:
          type: string
        game:
          type: string
        label:
          type: string
        played_at:
          type: string
        status:
          type: string
          enum:
          - cancelled
          - entering
          - finished
          - playing
        rounds:
          description: How many are planned.
          type: integer
          minimum: 1
          maximum: 30
        drawn:
          description: How many rounds have been.
          type: integer
        players:
          description: How many are in the standings.
          type: integer
        leaders:
          type: array
          items:
            x-kind: player
            type: string
      required:
      - id
      - version
      - name
      - game
      - label
      - played_at
      - status
      - rounds
      - drawn
      - players
      - leaders
    TournamentView:
      type: object
      properties:
        id:
          type: string
        version:
          description: Of its own log, which a table's hands do not move.
          type: integer
        name:
          type: string
        game:
          type: string
        label:
          type: string
        played_at:
          type: string
        status:
          type: string
          enum:
          - cancelled
          - entering
          - finished
          - playing
        rounds:
          description: How many are planned.
          type: integer
          minimum: 1
          maximum: 30
        drawn:
          description: How many rounds have been.
          type: integer
        players:
          description: How many are in the standings.
          type: integer
        leaders:
          type: array
          items:
            x-kind: player
            type: string
        club_id:
          type: string
        rules:
          $ref: '#/components/schemas/HouseRules'
        rate:
          anyOf:
          - type: string
          - type: 'null'
        stake:
          anyOf:
          - type: string
          - type: 'null'
        unit:
          type: string
          enum:
          - chips
          - points
        low_wins:
          type: boolean
        table_size:
          description: The players at an ordinary table.
          type: integer
          minimum: 2
          maximum: 31
        hands:
          description: That each plays in a round; 0 for no set number.
          type: integer
          minimum: 0
          maximum: 1000
        seating:
          type: string
          description: New opponents each round, or the leaders meet.
          enum:
          - fresh
          - standings
        tie_break:
          type: string
          description: What parts equal totals. With `none`, they share a rank.
          enum:
          - best_round
          - last_round
          - none
          - rounds_won
        pairs:
          type: boolean
        seed:
          type: integer
        present:
          description: Who will be in the next draw. Pairs are two by two.
          type: array
          items:
            x-kind: player
            type: string
        left:
          type: array
          items:
            x-kind: player
            type: string
        repeats:
          description: Meetings of two who had met before, in the rounds so far.
          type: integer
        draws:
          type: array
          items:
            $ref: '#/components/schemas/RoundView'
        standings:
          description: Best first.
          type: array
          items:
            $ref: '#/components/schemas/events.tournaments.standings.Standing'
        penalties:
          type: array
          items:
            $ref: '#/components/schemas/PenaltyView'
      required:
      - id
      - version
      - name
      - game
      - label
      - played_at
      - status
      - rounds
      - drawn
      - players
      - leaders
      - club_id
      - rules
      - rate
      - stake
      - unit
      - low_wins
      - table_size
      - hands
      - seating
      - tie_break
      - pairs
      - seed
      - present
      - left
      - repeats
      - draws
      - standings
      - penalties
    TrialResult:
      type: object
      properties:
        game:
          $ref: '#/components/schemas/GameView'
        table:
          $ref: '#/components/schemas/TableState'
        report:
          $ref: '#/components/schemas/Report'
        failed_example:
          description: It cannot be saved while one fails.
          anyOf:
          - $ref: '#/components/schemas/FailedExample'
          - type: 'null'
      required:
      - game
      - table
      - report
      - failed_example
    UnratedBalances:
      type: object
      properties:
        label:
          type: string
        unit:
          type: string
          enum:
          - chips
          - points
        balances:
          type: object
          propertyNames:
            x-kind: account
          additionalProperties:
            type: integer
      required:
      - label
      - unit
      - balances
    WorkingLine:
      type: object
      properties:
        text:
          type: string
        amount:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - text
      - amount
    abstrac.action:
      oneOf:
      - $ref: '#/components/schemas/abstrac.deal'
      - $ref: '#/components/schemas/abstrac.choose'
      - $ref: '#/components/schemas/abstrac.take'
      - $ref: '#/components/schemas/abstrac.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/abstrac.evidence'
      - $ref: '#/components/schemas/abstrac.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/abstrac.deal'
          choose: '#/components/schemas/abstrac.choose'
          take: '#/components/schemas/abstrac.take'
          result: '#/components/schemas/abstrac.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/abstrac.evidence'
          correct: '#/components/schemas/abstrac.correct'
          undo: '#/components/schemas/table.undo'
      title: Abstrac
    abstrac.choose:
      description: The non-dealer chooses to play first or second.
      type: object
      properties:
        type:
          type: string
          enum:
          - choose
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        play:
          type: string
          enum:
          - first
          - second
      required:
      - type
      - player
      - play
      additionalProperties: false
      examples:
      - type: choose
        player: Ben
        play: first
    abstrac.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/abstrac.deal'
                  - $ref: '#/components/schemas/abstrac.choose'
                  - $ref: '#/components/schemas/abstrac.take'
                  - $ref: '#/components/schemas/abstrac.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/abstrac.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      deal: '#/components/schemas/abstrac.deal'
                      choose: '#/components/schemas/abstrac.choose'
                      take: '#/components/schemas/abstrac.take'
                      result: '#/components/schemas/abstrac.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/abstrac.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    abstrac.deal:
      description: Lays the whole pack face up in a row, given from its exposed end.
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        row:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
      - row
      additionalProperties: false
      examples:
      - type: deal
        row: AS 9S AH KS QS JS QH 10S KH AC AD KD JH 10H 9H QD JD KC QC JC 9D 10D 10C 9C
    abstrac.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/abstrac.deal'
            - $ref: '#/components/schemas/abstrac.choose'
            - $ref: '#/components/schemas/abstrac.take'
            - $ref: '#/components/schemas/abstrac.result'
            discriminator:
              propertyName: type
              mapping:
                deal: '#/components/schemas/abstrac.deal'
                choose: '#/components/schemas/abstrac.choose'
                take: '#/components/schemas/abstrac.take'
                result: '#/components/schemas/abstrac.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: deal
          row: AS 9S AH KS QS JS QH 10S KH AC AD KD JH 10H 9H QD JD KC QC JC 9D 10D 10C 9C
    abstrac.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - abstrac
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/abstrac.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    abstrac.result:
      description: A hand by the cards `taken` (one player's are enough), or by its `scores`.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
        taken:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              x-kind: cards
              oneOf:
              - type: array
                items:
                  type: string
              - type: string
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        taken:
          Ben: AS 9S AH QH AC AD KD QD JD 9D
    abstrac.rules:
      type: object
      properties:
        joker:
          title: Joker
          description: 'A 25th card, which joins nothing but counts as a card taken. Default: `false`.'
          type: boolean
        misere:
          title: Misère
          description: 'A player with no combination scores what the opponent would have, who scores 0. Default:
            `true`.'
          type: boolean
        target:
          title: Target
          description: The winner is whoever ends a hand ahead, with this many or more.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
      required: []
      additionalProperties: false
      description: House rules of Abstrac.
    abstrac.take:
      description: Takes one, two or three cards from the exposed end of the row.
      type: object
      properties:
        type:
          type: string
          enum:
          - take
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        count:
          type: integer
          minimum: -1000000000
          maximum: 1000000000
      required:
      - type
      - player
      - count
      additionalProperties: false
      examples:
      - type: take
        player: Ben
        count: 3
    any.announce_slam:
      description: The declarer undertakes to win every trick, and leads.
      type: object
      properties:
        type:
          type: string
          enum:
          - announce_slam
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
      required:
      - type
      - player
    any.bet:
      type: object
      properties:
        type:
          type: string
          enum:
          - bet
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        stake:
          type: integer
          minimum: 1
          maximum: 1000000000
        id:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        'on':
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        copper:
          type: boolean
          description: 'In Faro. Default: `false`.'
        order:
          description: In Faro.
          oneOf:
          - type: array
            items:
              type: string
          - type: string
          - type: 'null'
        insured:
          type: boolean
          description: 'In Trente et Quarante. Default: `false`.'
        prison:
          type: boolean
          description: 'In Trente et Quarante. Default: `false`.'
      required:
      - type
      - player
      - stake
      - 'on'
    any.bid:
      type: object
      properties:
        type:
          type: string
          enum:
          - bid
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        scheme:
          type: string
          enum:
          - no_trumps
          - overtrump
          - tarocchi
          - undertrump
          description: In Overtrumps.
        suit:
          description: In Overtrumps.
          anyOf:
          - x-kind: suit
            type: string
          - type: 'null'
        bid_points:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: 'In Overtrumps. Default: `0`.'
        slam:
          type: boolean
          description: 'In Overtrumps. Default: `false`.'
        announcements:
          type: array
          items:
            type: string
            enum:
            - capture_pagat
            - cockatoo
            - full_kings
            - half_kings
            - marabou
            - owl
            - pagat_ultimo
          description: In Overtrumps.
        declarations:
          description: In Overtrumps.
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - abundant_trumps
              - full_court
              - full_kings
              - half_court
              - half_kings
              - honours
              - long_suit
          - type: 'null'
        contract:
          type: string
          enum:
          - garde
          - garde_contre
          - garde_sans
          - pousse
          - prise
          description: In French Tarot.
      required:
      - type
      - player
    any.call:
      description: With five players, the card whose holder is the declarer's partner.
      type: object
      properties:
        type:
          type: string
          enum:
          - call
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        card:
          x-kind: card
          type: string
      required:
      - type
      - player
      - card
    any.choose:
      description: The non-dealer chooses to play first or second.
      type: object
      properties:
        type:
          type: string
          enum:
          - choose
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        play:
          type: string
          enum:
          - first
          - second
      required:
      - type
      - player
      - play
    any.contract:
      description: The winning bid, when the auction was not recorded.
      type: object
      properties:
        type:
          type: string
          enum:
          - contract
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        scheme:
          type: string
          enum:
          - no_trumps
          - overtrump
          - tarocchi
          - undertrump
          description: In Overtrumps.
        suit:
          description: In Overtrumps.
          anyOf:
          - x-kind: suit
            type: string
          - type: 'null'
        bid_points:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: 'In Overtrumps. Default: `0`.'
        slam:
          type: boolean
          description: 'In Overtrumps. Default: `false`.'
        announcements:
          type: array
          items:
            type: string
            enum:
            - capture_pagat
            - cockatoo
            - full_kings
            - half_kings
            - marabou
            - owl
            - pagat_ultimo
          description: In Overtrumps.
        declarations:
          description: In Overtrumps.
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - abundant_trumps
              - full_court
              - full_kings
              - half_court
              - half_kings
              - honours
              - long_suit
          - type: 'null'
        contract:
          type: string
          enum:
          - garde
          - garde_contre
          - garde_sans
          - pousse
          - prise
          description: In French Tarot.
      required:
      - type
      - player
    any.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  $ref: '#/components/schemas/ReplacementAction'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    any.coup:
      description: Deals the two rows, each to 31 or more, and settles the bets that they decide.
      type: object
      properties:
        type:
          type: string
          enum:
          - coup
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        rouge:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        noir:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
      - rouge
      - noir
    any.deal:
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        hands:
          description: In Overtrumps and French Tarot.
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              x-kind: cards
              oneOf:
              - type: array
                items:
                  type: string
              - type: string
          - type: 'null'
        turn_up:
          x-kind: card
          type: string
          description: In Speculation.
        row:
          x-kind: cards
          description: In Abstrac.
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
    any.discard:
      description: The cards put away. Optional, before the first card is played.
      type: object
      properties:
        type:
          type: string
          enum:
          - discard
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        cards:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
      - player
      - cards
    any.dog:
      description: The cards of the dog. The service sets `unseen` when the contract leaves them face down.
      type: object
      properties:
        type:
          type: string
          enum:
          - dog
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        cards:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        unseen:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      - cards
    any.end:
      description: Ends the hand and returns the open stakes.
      type: object
      properties:
        type:
          type: string
          enum:
          - end
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
    any.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            $ref: '#/components/schemas/GameAction'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples: []
    any.handful:
      description: A handful of trumps, shown before that player's first card.
      type: object
      properties:
        type:
          type: string
          enum:
          - handful
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        size:
          type: string
          enum:
          - double
          - simple
          - triple
        cards:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
          - type: 'null'
      required:
      - type
      - player
      - size
    any.offer:
      description: Notes a bid for the best trump (`card`) or for cards `face_down`. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - offer
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        buyer:
          x-kind: player
          type: string
        seller:
          x-kind: player
          type: string
        price:
          type: integer
          minimum: 0
          maximum: 1000000000
        card:
          anyOf:
          - x-kind: card
            type: string
          - type: 'null'
        face_down:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
      required:
      - type
      - buyer
      - seller
      - price
    any.pass:
      description: A pass in turn.
      type: object
      properties:
        type:
          type: string
          enum:
          - pass
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
      required:
      - type
      - player
    any.play:
      description: One card.
      type: object
      properties:
        type:
          type: string
          enum:
          - play
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        card:
          x-kind: card
          type: string
      required:
      - type
      - player
      - card
    any.purchase:
      description: Buys the best trump (`card`) from its holder, or so many cards `face_down` from a stack.
      type: object
      properties:
        type:
          type: string
          enum:
          - purchase
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        buyer:
          x-kind: player
          type: string
        seller:
          x-kind: player
          type: string
        price:
          type: integer
          minimum: 0
          maximum: 1000000000
        card:
          anyOf:
          - x-kind: card
            type: string
          - type: 'null'
        face_down:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
      required:
      - type
      - buyer
      - seller
      - price
    any.result:
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
        declarer:
          description: In Overtrumps, French Tarot, Skat and Bridge.
          anyOf:
          - type: string
          - type: 'null'
        scheme:
          description: In Overtrumps.
          anyOf:
          - type: string
            enum:
            - no_trumps
            - overtrump
            - tarocchi
            - undertrump
          - type: 'null'
        suit:
          description: In Overtrumps.
          anyOf:
          - x-kind: suit
            type: string
          - type: 'null'
        bid_points:
          description: In Overtrumps.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000000
          - type: 'null'
        slam:
          description: In Overtrumps and French Tarot.
          oneOf:
          - type: boolean
          - type: string
            enum:
            - attack
            - defence
          - type: 'null'
        announcements:
          description: In Overtrumps.
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - capture_pagat
              - cockatoo
              - full_kings
              - half_kings
              - marabou
              - owl
              - pagat_ultimo
          - type: 'null'
        declarations:
          description: In Overtrumps.
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - abundant_trumps
              - full_court
              - full_kings
              - half_court
              - half_kings
              - honours
              - long_suit
          - type: 'null'
        points:
          description: In Overtrumps, French Tarot, Belote, Hearts and Skat.
          oneOf:
          - type: number
          - type: object
            additionalProperties:
              minimum: 0
              maximum: 26
              type: integer
          - type: 'null'
        failed:
          type: array
          items:
            type: string
            enum:
            - capture_pagat
            - cockatoo
            - full_kings
            - half_kings
            - marabou
            - owl
            - pagat_ultimo
          description: In Overtrumps.
        slam_made:
          description: In Overtrumps.
          anyOf:
          - type: boolean
          - type: 'null'
        contract:
          description: In French Tarot.
          anyOf:
          - type: string
            enum:
            - garde
            - garde_contre
            - garde_sans
            - pousse
            - prise
          - type: 'null'
        defence_points:
          description: In French Tarot.
          anyOf:
          - type: number
            multipleOf: 0.5
          - type: 'null'
        oudlers:
          description: In French Tarot.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3
          - type: 'null'
        partner:
          description: In French Tarot.
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        petit_au_bout:
          description: In French Tarot.
          anyOf:
          - type: string
            enum:
            - attack
            - defence
          - type: 'null'
        slam_announced:
          description: In French Tarot.
          anyOf:
          - type: boolean
          - type: 'null'
        handfuls:
          description: In French Tarot.
          anyOf:
          - type: array
            items:
              type: object
              properties:
                player:
                  x-kind: player
                  type: string
                size:
                  type: string
                  enum:
                  - double
                  - simple
                  - triple
              required:
              - player
              - size
              additionalProperties: false
            maxItems: 5
          - type: 'null'
        miseres:
          type: array
          items:
            x-kind: player
            type: string
          maxItems: 10
          description: In French Tarot.
        taken:
          description: In Abstrac.
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              x-kind: cards
              oneOf:
              - type: array
                items:
                  type: string
              - type: string
          - type: 'null'
        taker:
          description: In Belote.
          anyOf:
          - x-kind: player
            title: Taker
            type: string
          - type: 'null'
        capot:
          description: In Belote.
          anyOf:
          - type: string
            title: Capot
            x-labels:
              attack: By the takers
              defence: By the defence
            enum:
            - attack
            - defence
          - type: 'null'
        belote:
          description: In Belote.
          anyOf:
          - x-kind: player
            title: Belote
            type: string
          - type: 'null'
        declared_by:
          description: In Belote.
          anyOf:
          - x-kind: player
            title: Best declaration
            type: string
          - type: 'null'
        declared:
          description: In Belote.
          anyOf:
          - minimum: 20
            maximum: 700
            title: That side's declarations
            type: integer
          - type: 'null'
        jack:
          description: In Hearts.
          anyOf:
          - x-kind: player
            title: Jack of Diamonds
            type: string
          - type: 'null'
        bids:
          description: In Spades and Oh Hell.
          anyOf:
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: 'null'
        tricks:
          description: In Spades, Oh Hell and Bridge.
          oneOf:
          - type: object
            additionalProperties:
              type: integer
              minimum: 0
          - type: integer
            minimum: 0
            maximum: 13
          - type: 'null'
        blind:
          description: In Spades.
          anyOf:
          - title: Bid nil blind
            type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        game:
          description: In Skat.
          anyOf:
          - type: string
            title: Game
            x-labels:
              diamonds: Diamonds
              hearts: Hearts
              spades: Spades
              clubs: Clubs
              grand: Grand
              'null': 'Null'
            enum:
            - clubs
            - diamonds
            - grand
            - hearts
            - 'null'
            - spades
          - type: 'null'
        matadors:
          description: In Skat.
          anyOf:
          - minimum: 1
            maximum: 11
            title: Matadors
            description: With or without.
            type: integer
          - type: 'null'
        won:
          description: In Skat.
          anyOf:
          - title: Won
            type: boolean
          - type: 'null'
        from_hand:
          description: In Skat.
          anyOf:
          - title: From hand
            type: boolean
          - type: 'null'
        ouvert:
          description: In Skat.
          anyOf:
          - title: Ouvert
            type: boolean
          - type: 'null'
        schwarz:
          description: In Skat.
          anyOf:
          - title: Schwarz
            description: One side took no trick.
            type: boolean
          - type: 'null'
        announced:
          description: In Skat.
          anyOf:
          - type: string
            title: Announced
            x-labels:
              schneider: Schneider
              schwarz: Schwarz
            enum:
            - schneider
            - schwarz
          - type: 'null'
        bid:
          description: In Skat.
          anyOf:
          - minimum: 18
            maximum: 264
            title: Bid
            type: integer
          - type: 'null'
        doubled:
          description: In Skat and Bridge.
          anyOf:
          - type: integer
            enum:
            - 1
            - 2
            - 4
            - 0
          - type: 'null'
        knocker:
          description: In Gin Rummy.
          anyOf:
          - x-kind: player
            title: Knocker
            type: string
          - type: 'null'
        deadwood:
          description: In Gin Rummy.
          anyOf:
          - title: Deadwood
            description: After laying off.
            type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              minimum: 0
              maximum: 100
              type: integer
          - type: 'null'
        level:
          description: In Bridge.
          anyOf:
          - minimum: 1
            maximum: 7
            title: Level
            type: integer
          - type: 'null'
        strain:
          description: In Bridge.
          anyOf:
          - type: string
            title: Strain
            x-labels:
              clubs: Clubs
              diamonds: Diamonds
              hearts: Hearts
              spades: Spades
              no_trumps: No trumps
            enum:
            - clubs
            - diamonds
            - hearts
            - no_trumps
            - spades
          - type: 'null'
        vulnerable:
          description: In Bridge.
          anyOf:
          - title: Declarer vulnerable
            description: Left out, it follows Chicago's round of four deals.
            type: boolean
          - type: 'null'
        honours_to:
          description: In Bridge.
          anyOf:
          - x-kind: player
            title: Honours held by
            type: string
          - type: 'null'
        honours:
          description: In Bridge.
          anyOf:
          - type: integer
            title: Honours
            x-labels:
              '100': Four trumps
              '150': Five trumps or four aces
            enum:
            - 100
            - 150
          - type: 'null'
      required:
      - type
    any.ride:
      description: 'Stakes again a bet that has just won: stake and winnings, or with `paix` the winnings alone.'
      type: object
      properties:
        type:
          type: string
          enum:
          - ride
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        bet:
          type: string
          maxLength: 60
          minLength: 1
        'on':
          anyOf:
          - x-kind: rank
            type: string
          - type: 'null'
        paix:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      - bet
    any.soda:
      description: Shows the first card of the pack, which settles nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - soda
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        card:
          x-kind: rank
          type: string
      required:
      - type
      - card
    any.spare:
      description: Shows the three cards of the spare hand, once every stack is empty.
      type: object
      properties:
        type:
          type: string
          enum:
          - spare
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        cards:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
      - cards
    any.take:
      description: Takes one, two or three cards from the exposed end of the row.
      type: object
      properties:
        type:
          type: string
          enum:
          - take
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        count:
          type: integer
          minimum: -1000000000
          maximum: 1000000000
      required:
      - type
      - player
      - count
    any.trick:
      description: 'A whole trick in order of play.


        In evidence, `number` and `leader` place a trick on its own, and `?` is a card that nobody remembers.'
      type: object
      properties:
        type:
          type: string
          enum:
          - trick
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        cards:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        leader:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        number:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 24
          - type: 'null'
      required:
      - type
      - cards
    any.turn:
      type: object
      properties:
        type:
          type: string
          enum:
          - turn
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
          description: In Speculation.
        card:
          x-kind: card
          type: string
          description: In Speculation.
        cards:
          x-kind: ranks
          description: In Faro, Basset and Stuss.
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
    any.withdraw:
      description: Takes an open bet back.
      type: object
      properties:
        type:
          type: string
          enum:
          - withdraw
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        bet:
          type: string
          maxLength: 60
          minLength: 1
      required:
      - type
      - bet
    basset.action:
      oneOf:
      - $ref: '#/components/schemas/basset.deal'
      - $ref: '#/components/schemas/basset.bet'
      - $ref: '#/components/schemas/basset.withdraw'
      - $ref: '#/components/schemas/basset.turn'
      - $ref: '#/components/schemas/basset.ride'
      - $ref: '#/components/schemas/basset.end'
      - $ref: '#/components/schemas/basset.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/basset.evidence'
      - $ref: '#/components/schemas/basset.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/basset.deal'
          bet: '#/components/schemas/basset.bet'
          withdraw: '#/components/schemas/basset.withdraw'
          turn: '#/components/schemas/basset.turn'
          ride: '#/components/schemas/basset.ride'
          end: '#/components/schemas/basset.end'
          result: '#/components/schemas/basset.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/basset.evidence'
          correct: '#/components/schemas/basset.correct'
          undo: '#/components/schemas/table.undo'
      title: Basset
    basset.bet:
      description: Stakes chips on one rank.
      type: object
      properties:
        type:
          type: string
          enum:
          - bet
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        stake:
          type: integer
          minimum: 1
          maximum: 1000000000
        id:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        'on':
          x-kind: rank
          type: string
      required:
      - type
      - player
      - stake
      - 'on'
      additionalProperties: false
      examples:
      - type: bet
        player: Ben
        stake: 10
        'on': K
        id: b1
    basset.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/basset.deal'
                  - $ref: '#/components/schemas/basset.bet'
                  - $ref: '#/components/schemas/basset.withdraw'
                  - $ref: '#/components/schemas/basset.turn'
                  - $ref: '#/components/schemas/basset.ride'
                  - $ref: '#/components/schemas/basset.end'
                  - $ref: '#/components/schemas/basset.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/basset.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      deal: '#/components/schemas/basset.deal'
                      bet: '#/components/schemas/basset.bet'
                      withdraw: '#/components/schemas/basset.withdraw'
                      turn: '#/components/schemas/basset.turn'
                      ride: '#/components/schemas/basset.ride'
                      end: '#/components/schemas/basset.end'
                      result: '#/components/schemas/basset.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/basset.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    basset.deal:
      description: Opens a hand.
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: deal
    basset.end:
      description: Ends the hand and returns the open stakes.
      type: object
      properties:
        type:
          type: string
          enum:
          - end
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      additionalProperties: false
      examples:
      - type: end
    basset.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/basset.deal'
            - $ref: '#/components/schemas/basset.bet'
            - $ref: '#/components/schemas/basset.withdraw'
            - $ref: '#/components/schemas/basset.turn'
            - $ref: '#/components/schemas/basset.ride'
            - $ref: '#/components/schemas/basset.end'
            - $ref: '#/components/schemas/basset.result'
            discriminator:
              propertyName: type
              mapping:
                deal: '#/components/schemas/basset.deal'
                bet: '#/components/schemas/basset.bet'
                withdraw: '#/components/schemas/basset.withdraw'
                turn: '#/components/schemas/basset.turn'
                ride: '#/components/schemas/basset.ride'
                end: '#/components/schemas/basset.end'
                result: '#/components/schemas/basset.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: deal
    basset.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - basset
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/basset.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    basset.result:
      description: A whole hand by its outcome, or the outcome of the open one.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        scores:
          Ann: 4
          Ben: -4
    basset.ride:
      description: 'Stakes again a bet that has just won: stake and winnings, or with `paix` the winnings alone.'
      type: object
      properties:
        type:
          type: string
          enum:
          - ride
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        bet:
          type: string
          maxLength: 60
          minLength: 1
        'on':
          anyOf:
          - x-kind: rank
            type: string
          - type: 'null'
        paix:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      - bet
      additionalProperties: false
      examples:
      - type: ride
        bet: b1
        'on': Q
    basset.rules:
      type: object
      properties:
        min_stake:
          title: Minimum stake
          description: 'The least that may be bet. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 1000000000
        max_stake:
          title: Maximum stake
          description: The most that may be bet, if there is a limit.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
        split:
          type: string
          title: Splits
          description: 'How much of a stake the bank takes when both cards are of one rank. Default: `"all"`.'
          x-labels:
            all: The whole stake
          enum:
          - all
          - half
      required: []
      additionalProperties: false
      description: House rules of Basset.
    basset.turn:
      description: Shows two cards, the bank's and then the punters', and settles the bets that they decide.
      type: object
      properties:
        type:
          type: string
          enum:
          - turn
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        cards:
          x-kind: ranks
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
      - cards
      additionalProperties: false
      examples:
      - type: turn
        cards:
        - '3'
        - K
    basset.withdraw:
      description: Takes an open bet back.
      type: object
      properties:
        type:
          type: string
          enum:
          - withdraw
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        bet:
          type: string
          maxLength: 60
          minLength: 1
      required:
      - type
      - bet
      additionalProperties: false
      examples:
      - type: withdraw
        bet: b1
    belote.action:
      oneOf:
      - $ref: '#/components/schemas/belote.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/belote.evidence'
      - $ref: '#/components/schemas/belote.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          result: '#/components/schemas/belote.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/belote.evidence'
          correct: '#/components/schemas/belote.correct'
          undo: '#/components/schemas/table.undo'
      title: Belote
    belote.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/belote.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/belote.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      result: '#/components/schemas/belote.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/belote.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    belote.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/belote.result'
            discriminator:
              propertyName: type
              mapping:
                result: '#/components/schemas/belote.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: result
          taker: Ann
          points: 92
    belote.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - belote
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/belote.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    belote.result:
      description: One hand, by its result.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
        taker:
          anyOf:
          - x-kind: player
            title: Taker
            type: string
          - type: 'null'
        capot:
          anyOf:
          - type: string
            title: Capot
            x-labels:
              attack: By the takers
              defence: By the defence
            enum:
            - attack
            - defence
          - type: 'null'
        points:
          anyOf:
          - minimum: 0
            maximum: 162
            title: Takers' points
            description: Their cards, with the 10 for the last trick.
            type: integer
          - type: 'null'
        belote:
          anyOf:
          - x-kind: player
            title: Belote
            type: string
          - type: 'null'
        declared_by:
          anyOf:
          - x-kind: player
            title: Best declaration
            type: string
          - type: 'null'
        declared:
          anyOf:
          - minimum: 20
            maximum: 700
            title: That side's declarations
            type: integer
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        taker: Ann
        points: 92
    belote.rules:
      type: object
      properties:
        target:
          title: Target
          description: 'The total that ends play; 0 for none. Default: `1000`.'
          type: integer
          minimum: 0
          maximum: 1000000000
        litige:
          title: Litige
          description: 'When the sides are level, the takers'' points are held for the next hand. Otherwise they
            lose. Default: `true`.'
          type: boolean
        declarations:
          title: Declarations
          description: 'The side with the best sequence or four of a kind scores all of its own. Default: `false`.'
          type: boolean
        tens:
          title: Round each score to the nearest ten
          type: boolean
          description: 'Default: `false`.'
      required: []
      additionalProperties: false
      description: House rules of Belote.
    bridge.action:
      oneOf:
      - $ref: '#/components/schemas/bridge.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/bridge.evidence'
      - $ref: '#/components/schemas/bridge.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          result: '#/components/schemas/bridge.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/bridge.evidence'
          correct: '#/components/schemas/bridge.correct'
          undo: '#/components/schemas/table.undo'
      title: Bridge
    bridge.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/bridge.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/bridge.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      result: '#/components/schemas/bridge.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/bridge.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    bridge.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/bridge.result'
            discriminator:
              propertyName: type
              mapping:
                result: '#/components/schemas/bridge.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: result
          declarer: Ann
          level: 4
          strain: spades
          doubled: 1
          vulnerable: true
          tricks: 11
    bridge.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - bridge
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/bridge.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    bridge.result:
      description: One hand, by its result.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
        declarer:
          anyOf:
          - x-kind: player
            title: Declarer
            type: string
          - type: 'null'
        level:
          anyOf:
          - minimum: 1
            maximum: 7
            title: Level
            type: integer
          - type: 'null'
        strain:
          anyOf:
          - type: string
            title: Strain
            x-labels:
              clubs: Clubs
              diamonds: Diamonds
              hearts: Hearts
              spades: Spades
              no_trumps: No trumps
            enum:
            - clubs
            - diamonds
            - hearts
            - no_trumps
            - spades
          - type: 'null'
        doubled:
          anyOf:
          - type: integer
            title: Double
            x-labels:
              '0': 'No'
              '1': Doubled
              '2': Redoubled
            enum:
            - 0
            - 1
            - 2
          - type: 'null'
        tricks:
          anyOf:
          - minimum: 0
            maximum: 13
            title: Tricks taken
            type: integer
          - type: 'null'
        vulnerable:
          anyOf:
          - title: Declarer vulnerable
            description: Left out, it follows Chicago's round of four deals.
            type: boolean
          - type: 'null'
        honours_to:
          anyOf:
          - x-kind: player
            title: Honours held by
            type: string
          - type: 'null'
        honours:
          anyOf:
          - type: integer
            title: Honours
            x-labels:
              '100': Four trumps
              '150': Five trumps or four aces
            enum:
            - 100
            - 150
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        declarer: Ann
        level: 4
        strain: spades
        doubled: 1
        vulnerable: true
        tricks: 11
    bridge.rules:
      type: object
      properties:
        target:
          title: Target
          description: 'The total that ends play; 0 for none. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 1000000000
        chicago:
          type: string
          title: Vulnerable on the second and third deals
          x-labels:
            dealer: The dealer's side
            other: The other side
          enum:
          - dealer
          - other
          description: 'Default: `"dealer"`.'
        with_honours:
          title: Honours count
          type: boolean
          description: 'Default: `false`.'
      required: []
      additionalProperties: false
      description: House rules of Bridge.
    club.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - club
        number:
          type: integer
        type:
          type: string
        action:
          type: object
          additionalProperties: true
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    events.projections.withdrawals.Effect:
      type: object
      properties:
        tables:
          description: That leave, or come back.
          type: integer
        hands:
          type: integer
        money:
          description: The change to each one's balance, in minor units.
          type: object
          propertyNames:
            x-kind: account
          additionalProperties:
            type: integer
        locked:
          description: It reaches into a locked season, as only an owner may.
          type: boolean
        warning:
          description: While there is one, it takes `confirm` to go ahead.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - tables
      - hands
      - money
      - locked
      - warning
    events.stats.standings.Standing:
      type: object
      properties:
        rank:
          description: Null with fewer than `min_hands`. Equals share a rank.
          anyOf:
          - type: integer
          - type: 'null'
        player:
          x-kind: player
          type: string
        player_id:
          type: string
        hands:
          type: integer
        won:
          type: integer
        drawn:
          type: integer
        lost:
          type: integer
        win_rate:
          anyOf:
          - type: number
          - type: 'null'
        total:
          type: integer
        mean:
          anyOf:
          - type: number
          - type: 'null'
        spread:
          description: Sample standard deviation; null for one hand.
          anyOf:
          - type: number
          - type: 'null'
        best:
          $ref: '#/components/schemas/NotableHand'
        worst:
          $ref: '#/components/schemas/NotableHand'
        streak:
          description: Wins in a row up to the last hand, or losses if negative.
          type: integer
        longest_winning_streak:
          type: integer
        longest_losing_streak:
          type: integer
        rating:
          description: After the last of these hands; null until rated.
          anyOf:
          - $ref: '#/components/schemas/Rating'
          - type: 'null'
      required:
      - rank
      - player
      - player_id
      - hands
      - won
      - drawn
      - lost
      - win_rate
      - total
      - mean
      - spread
      - best
      - worst
      - streak
      - longest_winning_streak
      - longest_losing_streak
      - rating
    events.tournaments.standings.Standing:
      type: object
      properties:
        player:
          x-kind: player
          type: string
        rank:
          type: integer
        total:
          description: The rounds, the credit and the penalty together.
          type: integer
        rounds:
          description: The balance at each round's table; 0 without one.
          type: array
          items:
            type: integer
        tables:
          description: The number of that table.
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
        credit:
          description: The average of each missed round, unless scores sum to zero.
          type: integer
        penalty:
          description: What the organiser's penalties add to the total.
          type: integer
        partner:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
      required:
      - player
      - rank
      - total
      - rounds
      - tables
      - credit
      - penalty
      - partner
    events.wire.revisions.Effect:
      description: On this hand, whether the correction named it or only led to it.
      type: object
      properties:
        scores:
          description: The change to each.
          type: object
          propertyNames:
            x-kind: player
          additionalProperties:
            type: integer
        was:
          description: Who dealt and played, if that changed.
          anyOf:
          - $ref: '#/components/schemas/Seating'
          - type: 'null'
        now:
          anyOf:
          - $ref: '#/components/schemas/Seating'
          - type: 'null'
      required:
      - scores
    faro.action:
      oneOf:
      - $ref: '#/components/schemas/faro.deal'
      - $ref: '#/components/schemas/faro.soda'
      - $ref: '#/components/schemas/faro.bet'
      - $ref: '#/components/schemas/faro.withdraw'
      - $ref: '#/components/schemas/faro.turn'
      - $ref: '#/components/schemas/faro.ride'
      - $ref: '#/components/schemas/faro.end'
      - $ref: '#/components/schemas/faro.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/faro.evidence'
      - $ref: '#/components/schemas/faro.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/faro.deal'
          soda: '#/components/schemas/faro.soda'
          bet: '#/components/schemas/faro.bet'
          withdraw: '#/components/schemas/faro.withdraw'
          turn: '#/components/schemas/faro.turn'
          ride: '#/components/schemas/faro.ride'
          end: '#/components/schemas/faro.end'
          result: '#/components/schemas/faro.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/faro.evidence'
          correct: '#/components/schemas/faro.correct'
          undo: '#/components/schemas/table.undo'
      title: Faro
    faro.bet:
      description: Stakes chips on a rank, a list of ranks, odd, even, high_card or a call; `copper` bets negatively.
      type: object
      properties:
        type:
          type: string
          enum:
          - bet
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        stake:
          type: integer
          minimum: 1
          maximum: 1000000000
        id:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        'on':
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        copper:
          type: boolean
          description: 'Default: `false`.'
        order:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
          - type: 'null'
      required:
      - type
      - player
      - stake
      - 'on'
      additionalProperties: false
      examples:
      - type: bet
        player: Ben
        stake: 10
        'on':
        - Q
        - K
        copper: true
        id: b1
    faro.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/faro.deal'
                  - $ref: '#/components/schemas/faro.soda'
                  - $ref: '#/components/schemas/faro.bet'
                  - $ref: '#/components/schemas/faro.withdraw'
                  - $ref: '#/components/schemas/faro.turn'
                  - $ref: '#/components/schemas/faro.ride'
                  - $ref: '#/components/schemas/faro.end'
                  - $ref: '#/components/schemas/faro.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/faro.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      deal: '#/components/schemas/faro.deal'
                      soda: '#/components/schemas/faro.soda'
                      bet: '#/components/schemas/faro.bet'
                      withdraw: '#/components/schemas/faro.withdraw'
                      turn: '#/components/schemas/faro.turn'
                      ride: '#/components/schemas/faro.ride'
                      end: '#/components/schemas/faro.end'
                      result: '#/components/schemas/faro.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/faro.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    faro.deal:
      description: Opens a hand.
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: deal
    faro.end:
      description: Ends the hand and returns the open stakes.
      type: object
      properties:
        type:
          type: string
          enum:
          - end
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      additionalProperties: false
      examples:
      - type: end
    faro.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/faro.deal'
            - $ref: '#/components/schemas/faro.soda'
            - $ref: '#/components/schemas/faro.bet'
            - $ref: '#/components/schemas/faro.withdraw'
            - $ref: '#/components/schemas/faro.turn'
            - $ref: '#/components/schemas/faro.ride'
            - $ref: '#/components/schemas/faro.end'
            - $ref: '#/components/schemas/faro.result'
            discriminator:
              propertyName: type
              mapping:
                deal: '#/components/schemas/faro.deal'
                soda: '#/components/schemas/faro.soda'
                bet: '#/components/schemas/faro.bet'
                withdraw: '#/components/schemas/faro.withdraw'
                turn: '#/components/schemas/faro.turn'
                ride: '#/components/schemas/faro.ride'
                end: '#/components/schemas/faro.end'
                result: '#/components/schemas/faro.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: deal
    faro.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - faro
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/faro.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    faro.result:
      description: A whole hand by its outcome, or the outcome of the open one.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        scores:
          Ann: 4
          Ben: -4
    faro.ride:
      description: 'Stakes again a bet that has just won: stake and winnings, or with `paix` the winnings alone.'
      type: object
      properties:
        type:
          type: string
          enum:
          - ride
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        bet:
          type: string
          maxLength: 60
          minLength: 1
        'on':
          anyOf:
          - x-kind: rank
            type: string
          - type: 'null'
        paix:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      - bet
      additionalProperties: false
      examples:
      - type: ride
        bet: b1
        'on': Q
    faro.rules:
      type: object
      properties:
        min_stake:
          title: Minimum stake
          description: 'The least that may be bet. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 1000000000
        max_stake:
          title: Maximum stake
          description: The most that may be bet, if there is a limit.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
        split:
          type: string
          title: Splits
          description: 'How much of a stake the bank takes when both cards are of one rank. Default: `"all"`.'
          x-labels:
            all: The whole stake
          enum:
          - all
          - half
      required: []
      additionalProperties: false
      description: House rules of Faro.
    faro.soda:
      description: Shows the first card of the pack, which settles nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - soda
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        card:
          x-kind: rank
          type: string
      required:
      - type
      - card
      additionalProperties: false
      examples:
      - type: soda
        card: '2'
    faro.turn:
      description: Shows two cards, the bank's and then the punters', and settles the bets that they decide.
      type: object
      properties:
        type:
          type: string
          enum:
          - turn
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        cards:
          x-kind: ranks
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
      - cards
      additionalProperties: false
      examples:
      - type: turn
        cards:
        - '3'
        - K
    faro.withdraw:
      description: Takes an open bet back.
      type: object
      properties:
        type:
          type: string
          enum:
          - withdraw
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        bet:
          type: string
          maxLength: 60
          minLength: 1
      required:
      - type
      - bet
      additionalProperties: false
      examples:
      - type: withdraw
        bet: b1
    french_tarot.action:
      oneOf:
      - $ref: '#/components/schemas/french_tarot.deal'
      - $ref: '#/components/schemas/french_tarot.bid'
      - $ref: '#/components/schemas/french_tarot.pass'
      - $ref: '#/components/schemas/french_tarot.contract'
      - $ref: '#/components/schemas/french_tarot.call'
      - $ref: '#/components/schemas/french_tarot.dog'
      - $ref: '#/components/schemas/french_tarot.discard'
      - $ref: '#/components/schemas/french_tarot.announce_slam'
      - $ref: '#/components/schemas/french_tarot.handful'
      - $ref: '#/components/schemas/french_tarot.play'
      - $ref: '#/components/schemas/french_tarot.trick'
      - $ref: '#/components/schemas/french_tarot.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/french_tarot.evidence'
      - $ref: '#/components/schemas/french_tarot.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/french_tarot.deal'
          bid: '#/components/schemas/french_tarot.bid'
          pass: '#/components/schemas/french_tarot.pass'
          contract: '#/components/schemas/french_tarot.contract'
          call: '#/components/schemas/french_tarot.call'
          dog: '#/components/schemas/french_tarot.dog'
          discard: '#/components/schemas/french_tarot.discard'
          announce_slam: '#/components/schemas/french_tarot.announce_slam'
          handful: '#/components/schemas/french_tarot.handful'
          play: '#/components/schemas/french_tarot.play'
          trick: '#/components/schemas/french_tarot.trick'
          result: '#/components/schemas/french_tarot.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/french_tarot.evidence'
          correct: '#/components/schemas/french_tarot.correct'
          undo: '#/components/schemas/table.undo'
      title: French Tarot
    french_tarot.announce_slam:
      description: The declarer undertakes to win every trick, and leads.
      type: object
      properties:
        type:
          type: string
          enum:
          - announce_slam
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
      required:
      - type
      - player
      additionalProperties: false
      examples:
      - type: announce_slam
        player: Ben
    french_tarot.bid:
      description: A bid in turn.
      type: object
      properties:
        type:
          type: string
          enum:
          - bid
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        contract:
          type: string
          enum:
          - garde
          - garde_contre
          - garde_sans
          - pousse
          - prise
      required:
      - type
      - player
      - contract
      additionalProperties: false
      examples:
      - type: bid
        player: Ben
        contract: garde
    french_tarot.call:
      description: With five players, the card whose holder is the declarer's partner.
      type: object
      properties:
        type:
          type: string
          enum:
          - call
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        card:
          x-kind: card
          type: string
      required:
      - type
      - player
      - card
      additionalProperties: false
      examples:
      - type: call
        player: Ben
        card: KH
    french_tarot.contract:
      description: The winning bid, when the auction was not recorded.
      type: object
      properties:
        type:
          type: string
          enum:
          - contract
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        contract:
          type: string
          enum:
          - garde
          - garde_contre
          - garde_sans
          - pousse
          - prise
      required:
      - type
      - player
      - contract
      additionalProperties: false
      examples:
      - type: contract
        player: Ben
        contract: garde_sans
    french_tarot.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/french_tarot.deal'
                  - $ref: '#/components/schemas/french_tarot.bid'
                  - $ref: '#/components/schemas/french_tarot.pass'
                  - $ref: '#/components/schemas/french_tarot.contract'
                  - $ref: '#/components/schemas/french_tarot.call'
                  - $ref: '#/components/schemas/french_tarot.dog'
                  - $ref: '#/components/schemas/french_tarot.discard'
                  - $ref: '#/components/schemas/french_tarot.announce_slam'
                  - $ref: '#/components/schemas/french_tarot.handful'
                  - $ref: '#/components/schemas/french_tarot.play'
                  - $ref: '#/components/schemas/french_tarot.trick'
                  - $ref: '#/components/schemas/french_tarot.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/french_tarot.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      deal: '#/components/schemas/french_tarot.deal'
                      bid: '#/components/schemas/french_tarot.bid'
                      pass: '#/components/schemas/french_tarot.pass'
                      contract: '#/components/schemas/french_tarot.contract'
                      call: '#/components/schemas/french_tarot.call'
                      dog: '#/components/schemas/french_tarot.dog'
                      discard: '#/components/schemas/french_tarot.discard'
                      announce_slam: '#/components/schemas/french_tarot.announce_slam'
                      handful: '#/components/schemas/french_tarot.handful'
                      play: '#/components/schemas/french_tarot.play'
                      trick: '#/components/schemas/french_tarot.trick'
                      result: '#/components/schemas/french_tarot.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/french_tarot.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    french_tarot.deal:
      description: Opens a hand, with the cards of as many players as are known.
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        hands:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              x-kind: cards
              oneOf:
              - type: array
                items:
                  type: string
              - type: string
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: deal
    french_tarot.discard:
      description: The cards put away. Optional, before the first card is played.
      type: object
      properties:
        type:
          type: string
          enum:
          - discard
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        cards:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
      - player
      - cards
      additionalProperties: false
      examples:
      - type: discard
        player: Ann
        cards:
        - 8D
        - 9D
    french_tarot.dog:
      description: The cards of the dog. The service sets `unseen` when the contract leaves them face down.
      type: object
      properties:
        type:
          type: string
          enum:
          - dog
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        cards:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        unseen:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      - cards
      additionalProperties: false
      examples:
      - type: dog
        cards:
        - 2S
        - QS
        - 7H
        - 3D
        - T4
        - T17
    french_tarot.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/french_tarot.deal'
            - $ref: '#/components/schemas/french_tarot.bid'
            - $ref: '#/components/schemas/french_tarot.pass'
            - $ref: '#/components/schemas/french_tarot.contract'
            - $ref: '#/components/schemas/french_tarot.call'
            - $ref: '#/components/schemas/french_tarot.dog'
            - $ref: '#/components/schemas/french_tarot.discard'
            - $ref: '#/components/schemas/french_tarot.announce_slam'
            - $ref: '#/components/schemas/french_tarot.handful'
            - $ref: '#/components/schemas/french_tarot.play'
            - $ref: '#/components/schemas/french_tarot.trick'
            - $ref: '#/components/schemas/french_tarot.result'
            discriminator:
              propertyName: type
              mapping:
                deal: '#/components/schemas/french_tarot.deal'
                bid: '#/components/schemas/french_tarot.bid'
                pass: '#/components/schemas/french_tarot.pass'
                contract: '#/components/schemas/french_tarot.contract'
                call: '#/components/schemas/french_tarot.call'
                dog: '#/components/schemas/french_tarot.dog'
                discard: '#/components/schemas/french_tarot.discard'
                announce_slam: '#/components/schemas/french_tarot.announce_slam'
                handful: '#/components/schemas/french_tarot.handful'
                play: '#/components/schemas/french_tarot.play'
                trick: '#/components/schemas/french_tarot.trick'
                result: '#/components/schemas/french_tarot.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: deal
    french_tarot.handful:
      description: A handful of trumps, shown before that player's first card.
      type: object
      properties:
        type:
          type: string
          enum:
          - handful
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        size:
          type: string
          enum:
          - double
          - simple
          - triple
        cards:
          oneOf:
          - type: array
            items:
              type: string
          - type: string
          - type: 'null'
      required:
      - type
      - player
      - size
      additionalProperties: false
      examples:
      - type: handful
        player: Ben
        size: simple
    french_tarot.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - french_tarot
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/french_tarot.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    french_tarot.pass:
      description: A pass in turn.
      type: object
      properties:
        type:
          type: string
          enum:
          - pass
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
      required:
      - type
      - player
      additionalProperties: false
      examples:
      - type: pass
        player: Cy
    french_tarot.play:
      description: One card.
      type: object
      properties:
        type:
          type: string
          enum:
          - play
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        card:
          x-kind: card
          type: string
      required:
      - type
      - player
      - card
      additionalProperties: false
      examples:
      - type: play
        player: Ben
        card: KS
    french_tarot.result:
      description: A hand by its card points and oudlers. What was recorded of an open hand may be left out.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
        declarer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        contract:
          anyOf:
          - type: string
            enum:
            - garde
            - garde_contre
            - garde_sans
            - pousse
            - prise
          - type: 'null'
        points:
          anyOf:
          - type: number
            multipleOf: 0.5
          - type: 'null'
        defence_points:
          anyOf:
          - type: number
            multipleOf: 0.5
          - type: 'null'
        oudlers:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 3
          - type: 'null'
        partner:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        petit_au_bout:
          anyOf:
          - type: string
            enum:
            - attack
            - defence
          - type: 'null'
        slam:
          anyOf:
          - type: string
            enum:
            - attack
            - defence
          - type: 'null'
        slam_announced:
          anyOf:
          - type: boolean
          - type: 'null'
        handfuls:
          anyOf:
          - type: array
            items:
              type: object
              properties:
                player:
                  x-kind: player
                  type: string
                size:
                  type: string
                  enum:
                  - double
                  - simple
                  - triple
              required:
              - player
              - size
              additionalProperties: false
            maxItems: 5
          - type: 'null'
        miseres:
          type: array
          items:
            x-kind: player
            type: string
          maxItems: 10
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        declarer: Ben
        contract: garde
        points: 49
        oudlers: 2
        petit_au_bout: attack
    french_tarot.rules:
      type: object
      properties:
        hand_size:
          title: Players in a hand
          description: 'The rest sit out. Left empty: everyone, five at most.'
          anyOf:
          - type: integer
            enum:
            - 3
            - 4
            - 5
          - type: 'null'
        multipliers:
          title: Multipliers
          description: For each contract. Give pousse one to allow that bid.
          type: object
          propertyNames:
            enum:
            - garde
            - garde_contre
            - garde_sans
            - pousse
            - prise
          additionalProperties:
            type: integer
            minimum: 1
            maximum: 1000
        base_points:
          title: Base points
          description: 'Added to the margin: one number, or one for each contract. Default: `25`.'
          oneOf:
          - type: integer
            minimum: 0
            maximum: 10000
          - type: object
            propertyNames:
              enum:
              - garde
              - garde_contre
              - garde_sans
              - pousse
              - prise
            additionalProperties:
              type: integer
              minimum: 0
              maximum: 10000
        handful_points:
          title: Handful points
          description: For each size of handful.
          type: object
          propertyNames:
            enum:
            - double
            - simple
            - triple
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        misere_points:
          title: Misère points
          description: 'What each other player pays for one; 0 for none. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 10000
        round_to:
          type: integer
          title: Round to
          description: 'The score goes to the nearest multiple. Default: `1`.'
          enum:
          - 1
          - 5
          - 10
        redeal:
          title: Same dealer until somebody takes
          description: 'The federation''s rule for five seated and four playing. Default: `false`.'
          type: boolean
      required: []
      additionalProperties: false
      description: House rules of French Tarot.
    french_tarot.trick:
      description: 'A whole trick in order of play.


        In evidence, `number` and `leader` place a trick on its own, and `?` is a card that nobody remembers.'
      type: object
      properties:
        type:
          type: string
          enum:
          - trick
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        cards:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        leader:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        number:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 24
          - type: 'null'
      required:
      - type
      - cards
      additionalProperties: false
      examples:
      - type: trick
        cards:
        - KS
        - 2S
        - 7S
        - T4
    gin_rummy.action:
      oneOf:
      - $ref: '#/components/schemas/gin_rummy.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/gin_rummy.evidence'
      - $ref: '#/components/schemas/gin_rummy.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          result: '#/components/schemas/gin_rummy.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/gin_rummy.evidence'
          correct: '#/components/schemas/gin_rummy.correct'
          undo: '#/components/schemas/table.undo'
      title: Gin Rummy
    gin_rummy.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/gin_rummy.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/gin_rummy.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      result: '#/components/schemas/gin_rummy.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/gin_rummy.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    gin_rummy.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/gin_rummy.result'
            discriminator:
              propertyName: type
              mapping:
                result: '#/components/schemas/gin_rummy.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: result
          knocker: Ben
          deadwood:
            Ann: 30
            Ben: 5
    gin_rummy.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - gin_rummy
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/gin_rummy.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    gin_rummy.result:
      description: One hand, by its result.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
        knocker:
          anyOf:
          - x-kind: player
            title: Knocker
            type: string
          - type: 'null'
        deadwood:
          anyOf:
          - title: Deadwood
            description: After laying off.
            type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              minimum: 0
              maximum: 100
              type: integer
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        knocker: Ben
        deadwood:
          Ann: 30
          Ben: 5
    gin_rummy.rules:
      type: object
      properties:
        target:
          title: Target
          description: 'The total that ends play; 0 for none. Default: `100`.'
          type: integer
          minimum: 0
          maximum: 1000000000
        knock:
          title: Most deadwood for a knock
          type: integer
          minimum: 0
          maximum: 10
          description: 'Default: `10`.'
        gin_bonus:
          title: Bonus for gin
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: `25`.'
        undercut_bonus:
          title: Bonus for an undercut
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: `25`.'
        box_bonus:
          title: Bonus for each hand won
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: `25`.'
        game_bonus:
          title: Bonus for the game
          type: integer
          minimum: 0
          maximum: 500
          description: 'Default: `100`.'
        shutout:
          title: A shutout doubles the bonus for the game
          type: boolean
          description: 'Default: `false`.'
      required: []
      additionalProperties: false
      description: House rules of Gin Rummy.
    hearts.action:
      oneOf:
      - $ref: '#/components/schemas/hearts.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/hearts.evidence'
      - $ref: '#/components/schemas/hearts.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          result: '#/components/schemas/hearts.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/hearts.evidence'
          correct: '#/components/schemas/hearts.correct'
          undo: '#/components/schemas/table.undo'
      title: Hearts
    hearts.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/hearts.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/hearts.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      result: '#/components/schemas/hearts.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/hearts.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    hearts.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/hearts.result'
            discriminator:
              propertyName: type
              mapping:
                result: '#/components/schemas/hearts.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: result
          points:
            Ann: 0
            Ben: 17
            Cy: 5
            Dee: 4
    hearts.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - hearts
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/hearts.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    hearts.result:
      description: One hand, by its result.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
        points:
          anyOf:
          - title: Points taken
            type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              minimum: 0
              maximum: 26
              type: integer
          - type: 'null'
        jack:
          anyOf:
          - x-kind: player
            title: Jack of Diamonds
            type: string
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        points:
          Ann: 0
          Ben: 17
          Cy: 5
          Dee: 4
    hearts.rules:
      type: object
      properties:
        target:
          title: Target
          description: 'The total that ends play; 0 for none. Default: `100`.'
          type: integer
          minimum: 0
          maximum: 1000000000
        moon:
          type: string
          title: Shooting the moon
          x-labels:
            add: The others score 26
            subtract: It scores -26
          enum:
          - add
          - subtract
          description: 'Default: `"add"`.'
        omnibus:
          title: The Jack of Diamonds takes 10 off
          type: boolean
          description: 'Default: `false`.'
      required: []
      additionalProperties: false
      description: House rules of Hearts.
    oh_hell.action:
      oneOf:
      - $ref: '#/components/schemas/oh_hell.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/oh_hell.evidence'
      - $ref: '#/components/schemas/oh_hell.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          result: '#/components/schemas/oh_hell.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/oh_hell.evidence'
          correct: '#/components/schemas/oh_hell.correct'
          undo: '#/components/schemas/table.undo'
      title: Oh Hell
    oh_hell.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/oh_hell.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/oh_hell.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      result: '#/components/schemas/oh_hell.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/oh_hell.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    oh_hell.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/oh_hell.result'
            discriminator:
              propertyName: type
              mapping:
                result: '#/components/schemas/oh_hell.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: result
          bids:
            Ann: 3
            Ben: 3
            Cy: 0
            Dee: 0
          tricks:
            Ann: 4
            Ben: 3
            Cy: 0
            Dee: 0
    oh_hell.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - oh_hell
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/oh_hell.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    oh_hell.result:
      description: One hand, by its result.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
        bids:
          anyOf:
          - title: Bids
            type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              minimum: 0
              maximum: 17
              type: integer
          - type: 'null'
        tricks:
          anyOf:
          - title: Tricks
            type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              minimum: 0
              maximum: 17
              type: integer
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        bids:
          Ann: 3
          Ben: 3
          Cy: 0
          Dee: 0
        tricks:
          Ann: 4
          Ben: 3
          Cy: 0
          Dee: 0
    oh_hell.rules:
      type: object
      properties:
        target:
          title: Target
          description: 'The total that ends play; 0 for none. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 1000000000
        miss:
          type: string
          title: A missed bid scores
          x-labels:
            tricks: 1 a trick
            zero: Nothing
            minus: 1 off for each trick out
          enum:
          - minus
          - tricks
          - zero
          description: 'Default: `"tricks"`.'
        bonus:
          title: Bonus for an exact bid
          type: integer
          minimum: 0
          maximum: 100
          description: 'Default: `10`.'
        hook:
          title: The bids may not add up to the cards
          type: boolean
          description: 'Default: `true`.'
      required: []
      additionalProperties: false
      description: House rules of Oh Hell.
    overtrumps.action:
      oneOf:
      - $ref: '#/components/schemas/overtrumps.deal'
      - $ref: '#/components/schemas/overtrumps.discard'
      - $ref: '#/components/schemas/overtrumps.bid'
      - $ref: '#/components/schemas/overtrumps.pass'
      - $ref: '#/components/schemas/overtrumps.contract'
      - $ref: '#/components/schemas/overtrumps.play'
      - $ref: '#/components/schemas/overtrumps.trick'
      - $ref: '#/components/schemas/overtrumps.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/overtrumps.evidence'
      - $ref: '#/components/schemas/overtrumps.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/overtrumps.deal'
          discard: '#/components/schemas/overtrumps.discard'
          bid: '#/components/schemas/overtrumps.bid'
          pass: '#/components/schemas/overtrumps.pass'
          contract: '#/components/schemas/overtrumps.contract'
          play: '#/components/schemas/overtrumps.play'
          trick: '#/components/schemas/overtrumps.trick'
          result: '#/components/schemas/overtrumps.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/overtrumps.evidence'
          correct: '#/components/schemas/overtrumps.correct'
          undo: '#/components/schemas/table.undo'
      title: Overtrumps
    overtrumps.bid:
      description: A bid in turn, with the declarations that the player's cards call for.
      type: object
      properties:
        type:
          type: string
          enum:
          - bid
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        scheme:
          type: string
          enum:
          - no_trumps
          - overtrump
          - tarocchi
          - undertrump
        suit:
          anyOf:
          - x-kind: suit
            type: string
          - type: 'null'
        bid_points:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: 'Default: `0`.'
        slam:
          type: boolean
          description: 'Default: `false`.'
        announcements:
          type: array
          items:
            type: string
            enum:
            - capture_pagat
            - cockatoo
            - full_kings
            - half_kings
            - marabou
            - owl
            - pagat_ultimo
        declarations:
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - abundant_trumps
              - full_court
              - full_kings
              - half_court
              - half_kings
              - honours
              - long_suit
          - type: 'null'
      required:
      - type
      - player
      - scheme
      additionalProperties: false
      examples:
      - type: bid
        player: Ben
        scheme: overtrump
        suit: S
        bid_points: 5
        declarations:
        - honours
    overtrumps.contract:
      description: The winning bid, when the auction was not recorded.
      type: object
      properties:
        type:
          type: string
          enum:
          - contract
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        scheme:
          type: string
          enum:
          - no_trumps
          - overtrump
          - tarocchi
          - undertrump
        suit:
          anyOf:
          - x-kind: suit
            type: string
          - type: 'null'
        bid_points:
          type: integer
          minimum: 0
          maximum: 1000000000
          description: 'Default: `0`.'
        slam:
          type: boolean
          description: 'Default: `false`.'
        announcements:
          type: array
          items:
            type: string
            enum:
            - capture_pagat
            - cockatoo
            - full_kings
            - half_kings
            - marabou
            - owl
            - pagat_ultimo
        declarations:
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - abundant_trumps
              - full_court
              - full_kings
              - half_court
              - half_kings
              - honours
              - long_suit
          - type: 'null'
      required:
      - type
      - player
      - scheme
      additionalProperties: false
      examples:
      - type: contract
        player: Ben
        scheme: tarocchi
        bid_points: 10
        announcements:
        - half_kings
    overtrumps.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/overtrumps.deal'
                  - $ref: '#/components/schemas/overtrumps.discard'
                  - $ref: '#/components/schemas/overtrumps.bid'
                  - $ref: '#/components/schemas/overtrumps.pass'
                  - $ref: '#/components/schemas/overtrumps.contract'
                  - $ref: '#/components/schemas/overtrumps.play'
                  - $ref: '#/components/schemas/overtrumps.trick'
                  - $ref: '#/components/schemas/overtrumps.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/overtrumps.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      deal: '#/components/schemas/overtrumps.deal'
                      discard: '#/components/schemas/overtrumps.discard'
                      bid: '#/components/schemas/overtrumps.bid'
                      pass: '#/components/schemas/overtrumps.pass'
                      contract: '#/components/schemas/overtrumps.contract'
                      play: '#/components/schemas/overtrumps.play'
                      trick: '#/components/schemas/overtrumps.trick'
                      result: '#/components/schemas/overtrumps.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/overtrumps.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    overtrumps.deal:
      description: Opens a hand, with the cards of as many players as are known.
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        hands:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              x-kind: cards
              oneOf:
              - type: array
                items:
                  type: string
              - type: string
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: deal
    overtrumps.discard:
      description: The cards put away. Optional, before the first card is played.
      type: object
      properties:
        type:
          type: string
          enum:
          - discard
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        cards:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
      - player
      - cards
      additionalProperties: false
      examples:
      - type: discard
        player: Ann
        cards:
        - 8D
        - 9D
    overtrumps.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/overtrumps.deal'
            - $ref: '#/components/schemas/overtrumps.discard'
            - $ref: '#/components/schemas/overtrumps.bid'
            - $ref: '#/components/schemas/overtrumps.pass'
            - $ref: '#/components/schemas/overtrumps.contract'
            - $ref: '#/components/schemas/overtrumps.play'
            - $ref: '#/components/schemas/overtrumps.trick'
            - $ref: '#/components/schemas/overtrumps.result'
            discriminator:
              propertyName: type
              mapping:
                deal: '#/components/schemas/overtrumps.deal'
                discard: '#/components/schemas/overtrumps.discard'
                bid: '#/components/schemas/overtrumps.bid'
                pass: '#/components/schemas/overtrumps.pass'
                contract: '#/components/schemas/overtrumps.contract'
                play: '#/components/schemas/overtrumps.play'
                trick: '#/components/schemas/overtrumps.trick'
                result: '#/components/schemas/overtrumps.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: deal
    overtrumps.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - overtrumps
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/overtrumps.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    overtrumps.pass:
      description: A pass in turn.
      type: object
      properties:
        type:
          type: string
          enum:
          - pass
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
      required:
      - type
      - player
      additionalProperties: false
      examples:
      - type: pass
        player: Cy
    overtrumps.play:
      description: One card.
      type: object
      properties:
        type:
          type: string
          enum:
          - play
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        card:
          x-kind: card
          type: string
      required:
      - type
      - player
      - card
      additionalProperties: false
      examples:
      - type: play
        player: Ben
        card: KS
    overtrumps.result:
      description: A hand by the declarer's card points. After a recorded auction the bid's terms may be left out.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
        declarer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        scheme:
          anyOf:
          - type: string
            enum:
            - no_trumps
            - overtrump
            - tarocchi
            - undertrump
          - type: 'null'
        suit:
          anyOf:
          - x-kind: suit
            type: string
          - type: 'null'
        bid_points:
          anyOf:
          - type: integer
            minimum: 0
            maximum: 1000000000
          - type: 'null'
        slam:
          anyOf:
          - type: boolean
          - type: 'null'
        announcements:
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - capture_pagat
              - cockatoo
              - full_kings
              - half_kings
              - marabou
              - owl
              - pagat_ultimo
          - type: 'null'
        declarations:
          anyOf:
          - type: array
            items:
              type: string
              enum:
              - abundant_trumps
              - full_court
              - full_kings
              - half_court
              - half_kings
              - honours
              - long_suit
          - type: 'null'
        points:
          anyOf:
          - type: integer
            minimum: -1000000000
            maximum: 1000000000
          - type: 'null'
        failed:
          type: array
          items:
            type: string
            enum:
            - capture_pagat
            - cockatoo
            - full_kings
            - half_kings
            - marabou
            - owl
            - pagat_ultimo
        slam_made:
          anyOf:
          - type: boolean
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        declarer: Ben
        scheme: overtrump
        suit: S
        bid_points: 20
        points: 47
    overtrumps.rules:
      type: object
      properties:
        ranking:
          type: string
          title: Card ranking
          description: 'Irrational: in hearts and diamonds the Ace is the best pip card. Default: `"irrational"`.'
          enum:
          - irrational
          - rational
        base_points:
          title: Base points
          description: 'The target of the lowest bid. Default: `20`.'
          type: integer
          minimum: 0
          maximum: 78
        margin_from:
          type: string
          title: Margin from
          description: 'Count the margin from the base points, or from the target. Default: `"base"`.'
          enum:
          - base
          - target
        slam_points:
          title: Slam points
          description: 'The Bid Points that a Slam counts as. Default: `60`.'
          type: integer
          minimum: 0
          maximum: 1000000
        fool_wins_slam:
          title: Fool wins a slam
          description: 'After 18 tricks won, leading the Fool wins the last. Default: `false`.'
          type: boolean
        announcement_points:
          title: Announcement points
          description: What each one is worth.
          type: object
          propertyNames:
            enum:
            - capture_pagat
            - cockatoo
            - full_kings
            - half_kings
            - marabou
            - owl
            - pagat_ultimo
          additionalProperties:
            type: integer
            minimum: 0
            maximum: 10000
        schemes:
          title: Schemes
          description: 'The trump schemes that may be bid. Default: `["tarocchi", "no_trumps", "overtrump", "undertrump"]`.'
          type: array
          items:
            type: string
            enum:
            - no_trumps
            - overtrump
            - tarocchi
            - undertrump
      required: []
      additionalProperties: false
      description: House rules of Overtrumps.
    overtrumps.trick:
      description: 'A whole trick in order of play.


        In evidence, `number` and `leader` place a trick on its own, and `?` is a card that nobody remembers.'
      type: object
      properties:
        type:
          type: string
          enum:
          - trick
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        cards:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        leader:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        number:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 24
          - type: 'null'
      required:
      - type
      - cards
      additionalProperties: false
      examples:
      - type: trick
        cards:
        - KS
        - 2S
        - 7S
        - T4
    skat.action:
      oneOf:
      - $ref: '#/components/schemas/skat.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/skat.evidence'
      - $ref: '#/components/schemas/skat.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          result: '#/components/schemas/skat.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/skat.evidence'
          correct: '#/components/schemas/skat.correct'
          undo: '#/components/schemas/table.undo'
      title: Skat
    skat.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/skat.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/skat.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      result: '#/components/schemas/skat.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/skat.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    skat.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/skat.result'
            discriminator:
              propertyName: type
              mapping:
                result: '#/components/schemas/skat.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: result
          declarer: Ann
          game: clubs
          matadors: 2
          points: 75
    skat.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - skat
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/skat.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    skat.result:
      description: One hand, by its result.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
        declarer:
          anyOf:
          - x-kind: player
            title: Declarer
            type: string
          - type: 'null'
        game:
          anyOf:
          - type: string
            title: Game
            x-labels:
              diamonds: Diamonds
              hearts: Hearts
              spades: Spades
              clubs: Clubs
              grand: Grand
              'null': 'Null'
            enum:
            - clubs
            - diamonds
            - grand
            - hearts
            - 'null'
            - spades
          - type: 'null'
        matadors:
          anyOf:
          - minimum: 1
            maximum: 11
            title: Matadors
            description: With or without.
            type: integer
          - type: 'null'
        points:
          anyOf:
          - minimum: 0
            maximum: 120
            title: Declarer's points
            type: integer
          - type: 'null'
        won:
          anyOf:
          - title: Won
            type: boolean
          - type: 'null'
        from_hand:
          anyOf:
          - title: From hand
            type: boolean
          - type: 'null'
        ouvert:
          anyOf:
          - title: Ouvert
            type: boolean
          - type: 'null'
        schwarz:
          anyOf:
          - title: Schwarz
            description: One side took no trick.
            type: boolean
          - type: 'null'
        announced:
          anyOf:
          - type: string
            title: Announced
            x-labels:
              schneider: Schneider
              schwarz: Schwarz
            enum:
            - schneider
            - schwarz
          - type: 'null'
        bid:
          anyOf:
          - minimum: 18
            maximum: 264
            title: Bid
            type: integer
          - type: 'null'
        doubled:
          anyOf:
          - type: integer
            title: Doubled
            x-labels:
              '1': 'No'
              '2': Kontra
              '4': Re
            enum:
            - 1
            - 2
            - 4
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        declarer: Ann
        game: clubs
        matadors: 2
        points: 75
    skat.rules:
      type: object
      properties:
        target:
          title: Target
          description: 'The total that ends play; 0 for none. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 1000000000
        seeger_fabian:
          title: Seeger-Fabian
          description: 'The declarer also gains or loses 50, and the others gain from a loss, as in tournaments.
            Default: `false`.'
          type: boolean
        kontra:
          title: Kontra and Re
          description: 'Each doubles the game. Default: `false`.'
          type: boolean
      required: []
      additionalProperties: false
      description: House rules of Skat.
    spades.action:
      oneOf:
      - $ref: '#/components/schemas/spades.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/spades.evidence'
      - $ref: '#/components/schemas/spades.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          result: '#/components/schemas/spades.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/spades.evidence'
          correct: '#/components/schemas/spades.correct'
          undo: '#/components/schemas/table.undo'
      title: Spades
    spades.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/spades.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/spades.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      result: '#/components/schemas/spades.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/spades.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    spades.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/spades.result'
            discriminator:
              propertyName: type
              mapping:
                result: '#/components/schemas/spades.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: result
          bids:
            Ann: 3
            Ben: 3
            Cy: 3
            Dee: 3
          tricks:
            Ann: 4
            Ben: 3
            Cy: 4
            Dee: 2
    spades.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - spades
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/spades.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    spades.result:
      description: One hand, by its result.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
        bids:
          anyOf:
          - title: Bids
            description: A bid of 0 is nil.
            type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              minimum: 0
              maximum: 13
              type: integer
          - type: 'null'
        tricks:
          anyOf:
          - title: Tricks
            type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              minimum: 0
              maximum: 13
              type: integer
          - type: 'null'
        blind:
          anyOf:
          - title: Bid nil blind
            type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        bids:
          Ann: 3
          Ben: 3
          Cy: 3
          Dee: 3
        tricks:
          Ann: 4
          Ben: 3
          Cy: 4
          Dee: 2
    spades.rules:
      type: object
      properties:
        target:
          title: Target
          description: 'The total that ends play; 0 for none. Default: `500`.'
          type: integer
          minimum: 0
          maximum: 1000000000
        nil:
          title: A nil is worth
          type: integer
          minimum: 0
          maximum: 500
          description: 'Default: `100`.'
        blind_nil:
          title: Blind nil
          description: 'A nil bid before looking counts double. Default: `false`.'
          type: boolean
        bag_penalty:
          title: Ten bags cost
          type: integer
          minimum: 0
          maximum: 500
          description: 'Default: `100`.'
      required: []
      additionalProperties: false
      description: House rules of Spades.
    speculation.action:
      oneOf:
      - $ref: '#/components/schemas/speculation.deal'
      - $ref: '#/components/schemas/speculation.turn'
      - $ref: '#/components/schemas/speculation.purchase'
      - $ref: '#/components/schemas/speculation.offer'
      - $ref: '#/components/schemas/speculation.spare'
      - $ref: '#/components/schemas/speculation.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/speculation.evidence'
      - $ref: '#/components/schemas/speculation.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/speculation.deal'
          turn: '#/components/schemas/speculation.turn'
          purchase: '#/components/schemas/speculation.purchase'
          offer: '#/components/schemas/speculation.offer'
          spare: '#/components/schemas/speculation.spare'
          result: '#/components/schemas/speculation.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/speculation.evidence'
          correct: '#/components/schemas/speculation.correct'
          undo: '#/components/schemas/table.undo'
      title: Speculation
    speculation.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/speculation.deal'
                  - $ref: '#/components/schemas/speculation.turn'
                  - $ref: '#/components/schemas/speculation.purchase'
                  - $ref: '#/components/schemas/speculation.offer'
                  - $ref: '#/components/schemas/speculation.spare'
                  - $ref: '#/components/schemas/speculation.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/speculation.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      deal: '#/components/schemas/speculation.deal'
                      turn: '#/components/schemas/speculation.turn'
                      purchase: '#/components/schemas/speculation.purchase'
                      offer: '#/components/schemas/speculation.offer'
                      spare: '#/components/schemas/speculation.spare'
                      result: '#/components/schemas/speculation.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/speculation.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    speculation.deal:
      description: Everyone antes and gets three cards face down. The turn-up fixes trumps and is the dealer's.
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        turn_up:
          x-kind: card
          type: string
      required:
      - type
      - turn_up
      additionalProperties: false
      examples:
      - type: deal
        turn_up: 9H
    speculation.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/speculation.deal'
            - $ref: '#/components/schemas/speculation.turn'
            - $ref: '#/components/schemas/speculation.purchase'
            - $ref: '#/components/schemas/speculation.offer'
            - $ref: '#/components/schemas/speculation.spare'
            - $ref: '#/components/schemas/speculation.result'
            discriminator:
              propertyName: type
              mapping:
                deal: '#/components/schemas/speculation.deal'
                turn: '#/components/schemas/speculation.turn'
                purchase: '#/components/schemas/speculation.purchase'
                offer: '#/components/schemas/speculation.offer'
                spare: '#/components/schemas/speculation.spare'
                result: '#/components/schemas/speculation.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: deal
          turn_up: 9H
    speculation.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - speculation
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/speculation.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    speculation.offer:
      description: Notes a bid for the best trump (`card`) or for cards `face_down`. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - offer
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        buyer:
          x-kind: player
          type: string
        seller:
          x-kind: player
          type: string
        price:
          type: integer
          minimum: 0
          maximum: 1000000000
        card:
          anyOf:
          - x-kind: card
            type: string
          - type: 'null'
        face_down:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
      required:
      - type
      - buyer
      - seller
      - price
      additionalProperties: false
      examples:
      - type: offer
        buyer: Dee
        seller: Ben
        face_down: 2
        price: 1
    speculation.purchase:
      description: Buys the best trump (`card`) from its holder, or so many cards `face_down` from a stack.
      type: object
      properties:
        type:
          type: string
          enum:
          - purchase
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        buyer:
          x-kind: player
          type: string
        seller:
          x-kind: player
          type: string
        price:
          type: integer
          minimum: 0
          maximum: 1000000000
        card:
          anyOf:
          - x-kind: card
            type: string
          - type: 'null'
        face_down:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
      required:
      - type
      - buyer
      - seller
      - price
      additionalProperties: false
      examples:
      - type: purchase
        buyer: Cy
        seller: Ann
        card: 9H
        price: 3
    speculation.result:
      description: A whole hand by its outcome, or the outcome of the open one.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        scores:
          Ann: 4
          Ben: -4
    speculation.rules:
      type: object
      properties:
        ante:
          title: Ante
          description: 'What each player puts in the pot. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 1000000000
        dealer_ante:
          title: Dealer's ante
          description: What the dealer puts in, if not the same as the others.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
        five_and_jack:
          title: Five and Jack
          description: 'Whoever turns a Five or a Jack adds a chip to the pot. Default: `false`.'
          type: boolean
        spare_hand:
          title: Spare hand
          description: 'Three more cards are shown last. A higher trump among them carries the pot over. Default:
            `false`.'
          type: boolean
      required: []
      additionalProperties: false
      description: House rules of Speculation.
    speculation.spare:
      description: Shows the three cards of the spare hand, once every stack is empty.
      type: object
      properties:
        type:
          type: string
          enum:
          - spare
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        cards:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
      - cards
      additionalProperties: false
      examples:
      - type: spare
        cards:
        - KH
        - 2C
        - 3C
    speculation.turn:
      description: A player turns the top card of their stack.
      type: object
      properties:
        type:
          type: string
          enum:
          - turn
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        card:
          x-kind: card
          type: string
      required:
      - type
      - player
      - card
      additionalProperties: false
      examples:
      - type: turn
        player: Ben
        card: KH
    stuss.action:
      oneOf:
      - $ref: '#/components/schemas/stuss.deal'
      - $ref: '#/components/schemas/stuss.bet'
      - $ref: '#/components/schemas/stuss.withdraw'
      - $ref: '#/components/schemas/stuss.turn'
      - $ref: '#/components/schemas/stuss.ride'
      - $ref: '#/components/schemas/stuss.end'
      - $ref: '#/components/schemas/stuss.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/stuss.evidence'
      - $ref: '#/components/schemas/stuss.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/stuss.deal'
          bet: '#/components/schemas/stuss.bet'
          withdraw: '#/components/schemas/stuss.withdraw'
          turn: '#/components/schemas/stuss.turn'
          ride: '#/components/schemas/stuss.ride'
          end: '#/components/schemas/stuss.end'
          result: '#/components/schemas/stuss.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/stuss.evidence'
          correct: '#/components/schemas/stuss.correct'
          undo: '#/components/schemas/table.undo'
      title: Stuss
    stuss.bet:
      description: Stakes chips on one rank.
      type: object
      properties:
        type:
          type: string
          enum:
          - bet
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        stake:
          type: integer
          minimum: 1
          maximum: 1000000000
        id:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        'on':
          x-kind: rank
          type: string
      required:
      - type
      - player
      - stake
      - 'on'
      additionalProperties: false
      examples:
      - type: bet
        player: Ben
        stake: 10
        'on': K
        id: b1
    stuss.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/stuss.deal'
                  - $ref: '#/components/schemas/stuss.bet'
                  - $ref: '#/components/schemas/stuss.withdraw'
                  - $ref: '#/components/schemas/stuss.turn'
                  - $ref: '#/components/schemas/stuss.ride'
                  - $ref: '#/components/schemas/stuss.end'
                  - $ref: '#/components/schemas/stuss.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/stuss.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      deal: '#/components/schemas/stuss.deal'
                      bet: '#/components/schemas/stuss.bet'
                      withdraw: '#/components/schemas/stuss.withdraw'
                      turn: '#/components/schemas/stuss.turn'
                      ride: '#/components/schemas/stuss.ride'
                      end: '#/components/schemas/stuss.end'
                      result: '#/components/schemas/stuss.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/stuss.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    stuss.deal:
      description: Opens a hand.
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: deal
    stuss.end:
      description: Ends the hand and returns the open stakes.
      type: object
      properties:
        type:
          type: string
          enum:
          - end
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      additionalProperties: false
      examples:
      - type: end
    stuss.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/stuss.deal'
            - $ref: '#/components/schemas/stuss.bet'
            - $ref: '#/components/schemas/stuss.withdraw'
            - $ref: '#/components/schemas/stuss.turn'
            - $ref: '#/components/schemas/stuss.ride'
            - $ref: '#/components/schemas/stuss.end'
            - $ref: '#/components/schemas/stuss.result'
            discriminator:
              propertyName: type
              mapping:
                deal: '#/components/schemas/stuss.deal'
                bet: '#/components/schemas/stuss.bet'
                withdraw: '#/components/schemas/stuss.withdraw'
                turn: '#/components/schemas/stuss.turn'
                ride: '#/components/schemas/stuss.ride'
                end: '#/components/schemas/stuss.end'
                result: '#/components/schemas/stuss.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: deal
    stuss.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - stuss
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/stuss.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    stuss.result:
      description: A whole hand by its outcome, or the outcome of the open one.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        scores:
          Ann: 4
          Ben: -4
    stuss.ride:
      description: 'Stakes again a bet that has just won: stake and winnings, or with `paix` the winnings alone.'
      type: object
      properties:
        type:
          type: string
          enum:
          - ride
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        bet:
          type: string
          maxLength: 60
          minLength: 1
        'on':
          anyOf:
          - x-kind: rank
            type: string
          - type: 'null'
        paix:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      - bet
      additionalProperties: false
      examples:
      - type: ride
        bet: b1
        'on': Q
    stuss.rules:
      type: object
      properties:
        min_stake:
          title: Minimum stake
          description: 'The least that may be bet. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 1000000000
        max_stake:
          title: Maximum stake
          description: The most that may be bet, if there is a limit.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
        split:
          type: string
          title: Splits
          description: 'How much of a stake the bank takes when both cards are of one rank. Default: `"all"`.'
          x-labels:
            all: The whole stake
          enum:
          - all
          - half
        pocket:
          type: integer
          title: Pocket
          description: 'Cards that are never dealt. Stakes left waiting go to the bank. Default: `4`.'
          enum:
          - 0
          - 4
      required: []
      additionalProperties: false
      description: House rules of Stuss.
    stuss.turn:
      description: Shows two cards, the bank's and then the punters', and settles the bets that they decide.
      type: object
      properties:
        type:
          type: string
          enum:
          - turn
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        cards:
          x-kind: ranks
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
      - cards
      additionalProperties: false
      examples:
      - type: turn
        cards:
        - '3'
        - K
    stuss.withdraw:
      description: Takes an open bet back.
      type: object
      properties:
        type:
          type: string
          enum:
          - withdraw
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        bet:
          type: string
          maxLength: 60
          minLength: 1
      required:
      - type
      - bet
      additionalProperties: false
      examples:
      - type: withdraw
        bet: b1
    table.accept_evidence:
      description: An owner adds what a dispute offered to the hand's evidence. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - accept_evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        offer:
          description: The number of the dispute's action.
          type: integer
          minimum: 1
          maximum: 1000000000
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - hand
      - offer
      additionalProperties: false
      examples:
      - type: accept_evidence
        hand: 1
        offer: 2
    table.adjust:
      description: A penalty, or anything that the rules do not cover. The amounts sum to zero.
      type: object
      properties:
        type:
          type: string
          enum:
          - adjust
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        amounts:
          type: object
          propertyNames:
            x-kind: account
          additionalProperties:
            type: integer
            minimum: -1000000000
            maximum: 1000000000
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - amounts
      - reason
      additionalProperties: false
      examples:
      - type: adjust
        amounts:
          Ann: -2
          Ben: 2
        reason: misdeal
    table.buy_in:
      description: Takes chips from the box. `cash_with` is whoever was paid for them there and then.
      type: object
      properties:
        type:
          type: string
          enum:
          - buy_in
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        amount:
          type: integer
          minimum: 1
          maximum: 1000000000
        cash_with:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
      required:
      - type
      - player
      - amount
      additionalProperties: false
      examples:
      - type: buy_in
        player: Ben
        amount: 100
        cash_with: Ann
    table.cash_out:
      description: Counts chips back into the box. A `final` count becomes the player's result.
      type: object
      properties:
        type:
          type: string
          enum:
          - cash_out
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        amount:
          type: integer
          minimum: 0
          maximum: 1000000000
        cash_with:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        final:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      - player
      - amount
      additionalProperties: false
      examples:
      - type: cash_out
        player: Ben
        amount: 120
        final: true
    table.close:
      description: Ends the sitting. `gap` says who bears it if the final counts are off.
      type: object
      properties:
        type:
          type: string
          enum:
          - close
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        gap:
          oneOf:
          - type: string
            enum:
            - house
            - shared
          - type: object
            propertyNames:
              x-kind: account
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: close
        gap: shared
    table.dispute:
      description: Marks a hand as disputed and starts its audit. Its `evidence` counts only once an owner accepts
        it.
      type: object
      properties:
        type:
          type: string
          enum:
          - dispute
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        claim:
          type: string
          maxLength: 1000
        evidence:
          type: array
          items:
            $ref: '#/components/schemas/GameAction'
      required:
      - type
      - hand
      - claim
      additionalProperties: false
      examples:
      - type: dispute
        hand: 1
        claim: I had more than 30
    table.join:
      description: Takes a seat, after the given player or last. From the next hand on, or at once for a punter.
      type: object
      properties:
        type:
          type: string
          enum:
          - join
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        after:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
      required:
      - type
      - player
      additionalProperties: false
      examples:
      - type: join
        player: Eve
        after: Ben
    table.leave:
      description: Gives up a seat. The balance stays, and a punter's bets are withdrawn.
      type: object
      properties:
        type:
          type: string
          enum:
          - leave
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
      required:
      - type
      - player
      additionalProperties: false
      examples:
      - type: leave
        player: Ben
    table.open:
      description: 'The opening, as a correction of action 0 gives it. What it leaves out stays; "0" is no money.


        With `rescore`, an owner has a table that was scored under earlier rules scored again under today''s.'
      type: object
      properties:
        type:
          type: string
          enum:
          - open
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        rules:
          anyOf:
          - $ref: '#/components/schemas/HouseRules'
          - type: 'null'
        rate:
          anyOf:
          - description: Money for each point or chip.
            examples:
            - '0.05'
            type: string
          - type: 'null'
        rescore:
          type: boolean
          description: 'Default: `false`.'
        stake:
          anyOf:
          - description: Money that each loser pays for the game.
            examples:
            - '5'
            type: string
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: open
        rate: '0.05'
    table.ruling:
      description: An owner's decision about a hand. It closes the hand's disputes.
      type: object
      properties:
        type:
          type: string
          enum:
          - ruling
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        decision:
          type: string
          enum:
          - adjusted
          - offender_pays
          - rescore
          - stands
          - void
        reason:
          type: string
          maxLength: 1000
        offender:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        amounts:
          anyOf:
          - type: object
            propertyNames:
              x-kind: account
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
      required:
      - type
      - hand
      - decision
      - reason
      additionalProperties: false
      examples:
      - type: ruling
        hand: 1
        decision: void
        reason: agreed by all
    table.set_aside_evidence:
      description: An owner declines the evidence that a dispute offered. The dispute stays open.
      type: object
      properties:
        type:
          type: string
          enum:
          - set_aside_evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        offer:
          description: The number of the dispute's action.
          type: integer
          minimum: 1
          maximum: 1000000000
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - hand
      - offer
      additionalProperties: false
      examples:
      - type: set_aside_evidence
        hand: 1
        offer: 2
    table.throw_in:
      description: Ends the open hand, or is a whole hand, with no score. With `redeal` the same dealer deals again.
      type: object
      properties:
        type:
          type: string
          enum:
          - throw_in
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        reason:
          type: string
          maxLength: 1000
        redeal:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      - reason
      additionalProperties: false
      examples:
      - type: throw_in
        reason: a card was exposed
        redeal: true
    table.undo:
      description: 'Takes back the latest action that still stands, or the numbered one. That may be a correction.


        It passes over disputes, and keeps what later corrections did. With `overwrite` it does neither.'
      type: object
      properties:
        type:
          type: string
          enum:
          - undo
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        action:
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
        reason:
          type: string
          maxLength: 1000
        overwrite:
          anyOf:
          - type: boolean
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: undo
    tally.action:
      oneOf:
      - $ref: '#/components/schemas/tally.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/tally.evidence'
      - $ref: '#/components/schemas/tally.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          result: '#/components/schemas/tally.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/tally.evidence'
          correct: '#/components/schemas/tally.correct'
          undo: '#/components/schemas/table.undo'
      title: Tally
    tally.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/tally.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/tally.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      result: '#/components/schemas/tally.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/tally.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    tally.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/tally.result'
            discriminator:
              propertyName: type
              mapping:
                result: '#/components/schemas/tally.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: result
          scores:
            Ann: 4
            Ben: -4
    tally.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - tally
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/tally.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    tally.result:
      description: A whole hand by its outcome, or the outcome of the open one.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        scores:
          Ann: 4
          Ben: -4
    tally.rules:
      type: object
      properties:
        name:
          title: Game
          description: 'Statistics group tables by this name. Default: `"Tally"`.'
          type: string
          maxLength: 60
          minLength: 1
        unit:
          type: string
          title: Scores are in
          description: 'What is counted. Default: `"points"`.'
          enum:
          - chips
          - points
        zero_sum:
          title: Scores add up to zero
          description: 'What one player wins, the others lose. Turn it off if each scores alone. Default: `true`.'
          type: boolean
        low_wins:
          title: Low wins
          description: 'The lowest score ranks first, and wins the money. Default: `false`.'
          type: boolean
        teams:
          title: Teams
          description: 'How many sides, seated in turn; 0 for none. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 8
        team_size:
          title: Team size
          description: 'How many partners each team has. Default: `2`.'
          type: integer
          minimum: 2
          maximum: 8
        target:
          title: Target
          description: 'The total that ends play; 0 for none. Default: `0`.'
          type: integer
          minimum: 0
          maximum: 1000000000
      required: []
      additionalProperties: false
      description: House rules of Tally.
    trente_et_quarante.action:
      oneOf:
      - $ref: '#/components/schemas/trente_et_quarante.deal'
      - $ref: '#/components/schemas/trente_et_quarante.bet'
      - $ref: '#/components/schemas/trente_et_quarante.withdraw'
      - $ref: '#/components/schemas/trente_et_quarante.coup'
      - $ref: '#/components/schemas/trente_et_quarante.end'
      - $ref: '#/components/schemas/trente_et_quarante.result'
      - $ref: '#/components/schemas/table.join'
      - $ref: '#/components/schemas/table.leave'
      - $ref: '#/components/schemas/table.throw_in'
      - $ref: '#/components/schemas/table.adjust'
      - $ref: '#/components/schemas/table.buy_in'
      - $ref: '#/components/schemas/table.cash_out'
      - $ref: '#/components/schemas/table.close'
      - $ref: '#/components/schemas/table.accept_evidence'
      - $ref: '#/components/schemas/table.set_aside_evidence'
      - $ref: '#/components/schemas/table.ruling'
      - $ref: '#/components/schemas/table.dispute'
      - $ref: '#/components/schemas/trente_et_quarante.evidence'
      - $ref: '#/components/schemas/trente_et_quarante.correct'
      - $ref: '#/components/schemas/table.undo'
      discriminator:
        propertyName: type
        mapping:
          deal: '#/components/schemas/trente_et_quarante.deal'
          bet: '#/components/schemas/trente_et_quarante.bet'
          withdraw: '#/components/schemas/trente_et_quarante.withdraw'
          coup: '#/components/schemas/trente_et_quarante.coup'
          end: '#/components/schemas/trente_et_quarante.end'
          result: '#/components/schemas/trente_et_quarante.result'
          join: '#/components/schemas/table.join'
          leave: '#/components/schemas/table.leave'
          throw_in: '#/components/schemas/table.throw_in'
          adjust: '#/components/schemas/table.adjust'
          buy_in: '#/components/schemas/table.buy_in'
          cash_out: '#/components/schemas/table.cash_out'
          close: '#/components/schemas/table.close'
          accept_evidence: '#/components/schemas/table.accept_evidence'
          set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
          ruling: '#/components/schemas/table.ruling'
          dispute: '#/components/schemas/table.dispute'
          evidence: '#/components/schemas/trente_et_quarante.evidence'
          correct: '#/components/schemas/trente_et_quarante.correct'
          undo: '#/components/schemas/table.undo'
      title: Trente et Quarante
    trente_et_quarante.bet:
      description: Stakes chips on rouge, noir, couleur or inverse; `insured` and `prison` say what a refait does.
      type: object
      properties:
        type:
          type: string
          enum:
          - bet
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        player:
          x-kind: player
          type: string
        stake:
          type: integer
          minimum: 1
          maximum: 1000000000
        id:
          anyOf:
          - type: string
            maxLength: 60
            minLength: 1
          - type: 'null'
        'on':
          type: string
          enum:
          - couleur
          - inverse
          - noir
          - rouge
        insured:
          type: boolean
          description: 'Default: `false`.'
        prison:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      - player
      - stake
      - 'on'
      additionalProperties: false
      examples:
      - type: bet
        player: Ben
        stake: 100
        'on': rouge
        prison: true
        id: b1
    trente_et_quarante.correct:
      description: Replaces each numbered action by none, one or several. What follows is judged again.
      type: object
      properties:
        type:
          type: string
          enum:
          - correct
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        changes:
          type: array
          items:
            type: object
            properties:
              action:
                type: integer
                minimum: 0
                maximum: 1000000000
              with:
                type: array
                items:
                  oneOf:
                  - $ref: '#/components/schemas/trente_et_quarante.deal'
                  - $ref: '#/components/schemas/trente_et_quarante.bet'
                  - $ref: '#/components/schemas/trente_et_quarante.withdraw'
                  - $ref: '#/components/schemas/trente_et_quarante.coup'
                  - $ref: '#/components/schemas/trente_et_quarante.end'
                  - $ref: '#/components/schemas/trente_et_quarante.result'
                  - $ref: '#/components/schemas/table.join'
                  - $ref: '#/components/schemas/table.leave'
                  - $ref: '#/components/schemas/table.throw_in'
                  - $ref: '#/components/schemas/table.adjust'
                  - $ref: '#/components/schemas/table.buy_in'
                  - $ref: '#/components/schemas/table.cash_out'
                  - $ref: '#/components/schemas/table.close'
                  - $ref: '#/components/schemas/table.accept_evidence'
                  - $ref: '#/components/schemas/table.set_aside_evidence'
                  - $ref: '#/components/schemas/table.ruling'
                  - $ref: '#/components/schemas/table.dispute'
                  - $ref: '#/components/schemas/trente_et_quarante.evidence'
                  - $ref: '#/components/schemas/table.open'
                  discriminator:
                    propertyName: type
                    mapping:
                      deal: '#/components/schemas/trente_et_quarante.deal'
                      bet: '#/components/schemas/trente_et_quarante.bet'
                      withdraw: '#/components/schemas/trente_et_quarante.withdraw'
                      coup: '#/components/schemas/trente_et_quarante.coup'
                      end: '#/components/schemas/trente_et_quarante.end'
                      result: '#/components/schemas/trente_et_quarante.result'
                      join: '#/components/schemas/table.join'
                      leave: '#/components/schemas/table.leave'
                      throw_in: '#/components/schemas/table.throw_in'
                      adjust: '#/components/schemas/table.adjust'
                      buy_in: '#/components/schemas/table.buy_in'
                      cash_out: '#/components/schemas/table.cash_out'
                      close: '#/components/schemas/table.close'
                      accept_evidence: '#/components/schemas/table.accept_evidence'
                      set_aside_evidence: '#/components/schemas/table.set_aside_evidence'
                      ruling: '#/components/schemas/table.ruling'
                      dispute: '#/components/schemas/table.dispute'
                      evidence: '#/components/schemas/trente_et_quarante.evidence'
                      open: '#/components/schemas/table.open'
            required:
            - action
            - with
            additionalProperties: false
          minItems: 1
        reason:
          type: string
          maxLength: 1000
      required:
      - type
      - changes
      - reason
      additionalProperties: false
      examples:
      - type: correct
        changes:
        - action: 1
          with: []
        reason: entered twice
    trente_et_quarante.coup:
      description: Deals the two rows, each to 31 or more, and settles the bets that they decide.
      type: object
      properties:
        type:
          type: string
          enum:
          - coup
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        rouge:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
        noir:
          x-kind: cards
          oneOf:
          - type: array
            items:
              type: string
          - type: string
      required:
      - type
      - rouge
      - noir
      additionalProperties: false
      examples:
      - type: coup
        rouge:
        - QS
        - JD
        - 10S
        - 2C
        noir:
        - KH
        - 9H
        - 8D
        - 7C
    trente_et_quarante.deal:
      description: Opens a hand.
      type: object
      properties:
        type:
          type: string
          enum:
          - deal
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: deal
    trente_et_quarante.end:
      description: Ends the hand and returns the open stakes.
      type: object
      properties:
        type:
          type: string
          enum:
          - end
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
      required:
      - type
      additionalProperties: false
      examples:
      - type: end
    trente_et_quarante.evidence:
      description: Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing.
      type: object
      properties:
        type:
          type: string
          enum:
          - evidence
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        hand:
          type: integer
          minimum: 1
          maximum: 1000000000
        actions:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/trente_et_quarante.deal'
            - $ref: '#/components/schemas/trente_et_quarante.bet'
            - $ref: '#/components/schemas/trente_et_quarante.withdraw'
            - $ref: '#/components/schemas/trente_et_quarante.coup'
            - $ref: '#/components/schemas/trente_et_quarante.end'
            - $ref: '#/components/schemas/trente_et_quarante.result'
            discriminator:
              propertyName: type
              mapping:
                deal: '#/components/schemas/trente_et_quarante.deal'
                bet: '#/components/schemas/trente_et_quarante.bet'
                withdraw: '#/components/schemas/trente_et_quarante.withdraw'
                coup: '#/components/schemas/trente_et_quarante.coup'
                end: '#/components/schemas/trente_et_quarante.end'
                result: '#/components/schemas/trente_et_quarante.result'
          minItems: 1
      required:
      - type
      - hand
      - actions
      additionalProperties: false
      examples:
      - type: evidence
        hand: 1
        actions:
        - type: deal
    trente_et_quarante.numbered_action:
      type: object
      properties:
        vocabulary:
          type: string
          enum:
          - trente_et_quarante
        number:
          type: integer
        type:
          type: string
        action:
          $ref: '#/components/schemas/trente_et_quarante.action'
        text:
          type: string
      required:
      - vocabulary
      - number
      - type
      - action
      - text
    trente_et_quarante.result:
      description: A whole hand by its outcome, or the outcome of the open one.
      type: object
      properties:
        type:
          type: string
          enum:
          - result
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        dealer:
          anyOf:
          - x-kind: player
            type: string
          - type: 'null'
        players:
          anyOf:
          - type: array
            items:
              x-kind: player
              type: string
          - type: 'null'
        scores:
          anyOf:
          - type: object
            propertyNames:
              x-kind: player
            additionalProperties:
              type: integer
              minimum: -1000000000
              maximum: 1000000000
          - type: 'null'
      required:
      - type
      additionalProperties: false
      examples:
      - type: result
        scores:
          Ann: 4
          Ben: -4
    trente_et_quarante.rules:
      type: object
      properties:
        min_stake:
          title: Minimum stake
          description: 'The least that may be bet. Default: `1`.'
          type: integer
          minimum: 1
          maximum: 1000000000
        max_stake:
          title: Maximum stake
          description: The most that may be bet, if there is a limit.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 1000000000
          - type: 'null'
        first_row:
          type: string
          title: First row
          description: 'The row dealt first, whose first card decides couleur. Default: `"rouge"`.'
          enum:
          - noir
          - rouge
        packs:
          title: Packs
          description: 'How many make up the shoe. Default: `6`.'
          type: integer
          minimum: 1
          maximum: 8
        refait:
          title: Refait
          description: 'A tie at 31 costs half of each stake. Without this rule it is like any other tie. Default:
            `true`.'
          type: boolean
      required: []
      additionalProperties: false
      description: House rules of Trente et Quarante.
    trente_et_quarante.withdraw:
      description: Takes an open bet back.
      type: object
      properties:
        type:
          type: string
          enum:
          - withdraw
        played_at:
          anyOf:
          - type: string
            description: ISO 8601; in the club's time zone unless it says
          - type: 'null'
        as_played:
          type: boolean
          description: 'Default: `false`.'
        bet:
          type: string
          maxLength: 60
          minLength: 1
      required:
      - type
      - bet
      additionalProperties: false
      examples:
      - type: withdraw
        bet: b1
