// Generated from the OpenAPI document by `npm run client`. Do not edit.

export interface paths {
    "/v1/auth/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Register and sign in
         * @description Open to anyone.
         */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with a password
         * @description `login` is a username or an email. Wrong passwords are limited for each login and address, and setting a new password starts the count again.
         *
         *     Open to anyone.
         */
        post: operations["login"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Exchange a refresh token for new tokens
         * @description A repeat within 30 seconds succeeds. A later one ends the session, since the token was copied.
         *
         *     Open to anyone.
         */
        post: operations["refresh"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End this session, or all of them
         * @description Open to a player.
         */
        post: operations["logout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's open sessions, newest first
         * @description Open to that player, a support key.
         */
        get: operations["listSessions"];
        put?: never;
        /**
         * Sign in as any player
         * @description For studios with a sign-in of their own. A player has at most 1,000 sessions: beyond that, the one that was refreshed longest ago ends.
         *
         *     Open to a sessions key.
         */
        post: operations["createSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set a password, and end the other sessions
         * @description A player who has a password or a second identity gives `currentPassword` or `currentProof`.
         *
         *     Open to that player, a support key.
         */
        put: operations["setPassword"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the keys that are not revoked
         * @description Open to an admin key.
         */
        get: operations["listKeys"];
        put?: never;
        /**
         * Create a key
         * @description Open to an admin key.
         */
        post: operations["createKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the name and scopes of the key that asks
         * @description Open to a server key, a sessions key, an rpg key, a support key.
         */
        get: operations["getCurrentKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Revoke a key
         * @description Open to an admin key.
         */
        delete: operations["revokeKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/regions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the regions
         * @description Open to anyone.
         */
        get: operations["listRegions"];
        put?: never;
        /**
         * Create a region
         * @description Open to an admin key.
         */
        post: operations["createRegion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/regions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a region that is not in use
         * @description Open to an admin key.
         */
        delete: operations["deleteRegion"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List or search players
         * @description Only keys may find a player by `provider` and `subject`, and a sessions key may do only that.
         *
         *     Open to a player, a server key, a sessions key, a support key.
         */
        get: operations["listPlayers"];
        put?: never;
        /**
         * Create a player without a password
         * @description Open to a server key.
         */
        post: operations["createPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a player
         * @description Open to a player, a server key, a support key.
         */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        /**
         * Erase a player's personal data
         * @description Scores, purchases and message numbers stay, without a name, and so do conversations' names. A player who has a password or a second identity gives `currentPassword` or `currentProof`. Their username and email are free again, but a running ban still bars the email.
         *
         *     Open to that player, a support key.
         */
        delete: operations["erasePlayer"];
        options?: never;
        head?: never;
        /**
         * Change username, display name, email or region
         * @description To change the email, a player who has a password or a second identity gives `currentPassword` or `currentProof`, and a key must be support or admin. A player who moves region keeps their past matches, and their waiting time in a queue.
         *
         *     Open to that player, a server key, a support key.
         */
        patch: operations["updatePlayer"];
        trace?: never;
    };
    "/v1/players/{id}/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Activate, deactivate or ban a player
         * @description A ban with `until` ends by itself, and leaves the player active. Activating an erased player lifts their ban. A ban suspends the player's sessions without ending them. When it runs out, boards and lists follow at the player's next sign-in or the next run of the jobs.
         *
         *     Open to a support key.
         */
        put: operations["setPlayerState"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List everything that is held about a player
         * @description Each page shows the data as it is at that moment. To rebuild a save, join the `base64` of one version's `save_piece` items in order of `number`.
         *
         *     Open to that player, a support key.
         */
        get: operations["exportPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/providers/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a provider's settings, without its secret
         * @description Open to a support key.
         */
        get: operations["getProvider"];
        /**
         * Turn a sign-in provider on, or change it
         * @description An ID token's signature, issuer, audience and expiry are checked, with 30 seconds allowed for clocks. A token that also names another app needs one of your `audiences` as its `azp`. The issuer's keys are found by discovery and kept for 10 minutes, or until a token names an unknown one. With Steam's `identity`, tickets made for other services are refused.
         *
         *     Open to an admin key.
         */
        put: operations["putProvider"];
        post?: never;
        /**
         * Turn a provider off, and forget its secret
         * @description Its identities are kept, and work again when it is turned back on. Meanwhile, a player with no other way in cannot sign in.
         *
         *     Open to an admin key.
         */
        delete: operations["deleteProvider"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/providers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the providers that are turned on
         * @description Open to anyone.
         */
        get: operations["listProviders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/providers/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with a device secret, an ID token or a Steam ticket
         * @description The first sign-in makes a player, who has no email. It counts as a registration, so where registration is closed only known identities sign in. Simultaneous first sign-ins all get the same player. A provider that takes over 3 seconds to answer gives 503.
         *
         *     Open to anyone.
         */
        post: operations["signInWithProvider"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/identities/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Link an identity to a player
         * @description A player gives the new identity's `proof`, and a key its `subject`. It replaces the player's identity with this provider, if they have one. To replace one, a player always gives `currentPassword` or `currentProof`. For a second device, turn on a second `device` provider.
         *
         *     Open to that player, a sessions key, an admin key.
         */
        put: operations["linkIdentity"];
        post?: never;
        /**
         * Unlink an identity
         * @description This identity's own `proof` counts as a `currentProof`. With `subject`, only that identity is unlinked. The last way in cannot be unlinked. A way in is an identity whose provider is on, or an email with a password; when a key unlinks, an email is enough. No session ends.
         *
         *     Open to that player, a sessions key, an admin key.
         */
        delete: operations["unlinkIdentity"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/identities": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's identities
         * @description Open to that player, a sessions key, a server key, a support key.
         */
        get: operations["listIdentities"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/password-resets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Mail a code that resets a password
         * @description The answer is the same whether or not a player has this email. A deployment without mail answers `mail_disabled`. The code lasts an hour, and earlier ones stay good. The answer comes after a set time: about half a second, or on AWS a little over two.
         *
         *     Open to anyone.
         */
        post: operations["requestPasswordReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/password-resets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a reset code to hand to a player
         * @description It lasts 24 hours, and replaces the last code that was made here for this player. It also works for a player without an email, who then signs in by username.
         *
         *     Open to a support key.
         */
        post: operations["createPasswordReset"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/auth/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set a password with a reset code, and sign in
         * @description It ends the player's other sessions and codes.
         *
         *     Open to anyone.
         */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the games
         * @description Open to a player, a server key, a support key.
         */
        get: operations["listGames"];
        put?: never;
        /**
         * Create a game
         * @description The flags default to false.
         *
         *     Open to an admin key.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game
         * @description Open to a player, a server key, a support key.
         */
        get: operations["getGame"];
        put?: never;
        post?: never;
        /**
         * Delete a game that has no purchases, matches, saves or transactions
         * @description Its badges, boards, seasons, resources, offers and config go with it, and so do awards and board entries.
         *
         *     Open to an admin key.
         */
        delete: operations["deleteGame"];
        options?: never;
        head?: never;
        /**
         * Change a game
         * @description Open to an admin key.
         */
        patch: operations["updateGame"];
        trace?: never;
    };
    "/v1/games/{reference}/config": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game's config
         * @description It comes back as it was written, and is `{}` until then.
         *
         *     Open to anyone.
         */
        get: operations["getConfig"];
        /**
         * Replace a game's config
         * @description One JSON object of up to 32 KB. Anyone can read it, so put no secret in it.
         *
         *     Open to an admin key.
         */
        put: operations["putConfig"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/players/{id}/saves/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a save
         * @description Gives the bytes and `Content-Type` that were written. Another player reads only the latest version of a public save, and not if either has blocked the other or its player is banned. It is served as a sandboxed attachment, so a browser never runs it as a page.
         *
         *     Open to a player, a server key, a support key.
         */
        get: operations["getSave"];
        /**
         * Write a save
         * @description The body is the save: up to 512 KB, of any `Content-Type`. Send the `ETag` that you last read as `If-Match`, or `If-None-Match: *` for a first write, so that you never overwrite another device's progress.
         *
         *     Open to that player, a server key, a support key.
         */
        put: operations["putSave"];
        post?: never;
        /**
         * Delete a save, with its earlier versions
         * @description If the key is used again, its versions go on from where they were.
         *
         *     Open to that player, a server key, a support key.
         */
        delete: operations["deleteSave"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/players/{id}/saves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's saves, without their bodies
         * @description Open to that player, a server key, a support key.
         */
        get: operations["listSaves"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/purchases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's purchases, last recorded first
         * @description Open to a server key, a support key.
         */
        get: operations["listGamePurchases"];
        put?: never;
        /**
         * Record a purchase
         * @description A player has at most one unrefunded purchase of a game.
         *
         *     Open to a server key.
         */
        post: operations["recordPurchase"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/purchases/{id}/refund": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Mark a purchase as refunded
         * @description Open to a server key.
         */
        put: operations["refundPurchase"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/purchases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's purchases, last recorded first
         * @description Open to that player, a server key, a support key.
         */
        get: operations["listPlayerPurchases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's matches, newest first
         * @description Open to a player, a server key, a support key.
         */
        get: operations["listGameMatches"];
        put?: never;
        /**
         * Create a match, or record a finished one
         * @description With `clientScores`, a player may create their own single matches. With `clientMatches`, they may start a private match with the friends or party members in `players`, or with their whole party. A single match begins `in_progress`, and a multiplayer one `to_be_started`. A match whose times are up to 15 hours ahead is moved back to now, and keeps its length.
         *
         *     Open to a player, a server key.
         */
        post: operations["createMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's matches, newest first
         * @description Open to a player, a server key, a support key.
         */
        get: operations["listPlayerMatches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/disputes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List every game's disputed matches that wait for a key, oldest first
         * @description Open to a server key, a support key.
         */
        get: operations["listDisputes"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/matches/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a match
         * @description Open to a player, a server key, a support key.
         */
        get: operations["getMatch"];
        put?: never;
        post?: never;
        /**
         * Void a match
         * @description It keeps its number and counts nowhere. A finished one needs a support or admin key. Players may do this only for their own single matches, in a game with `clientScores`.
         *
         *     Open to a player, a server key, a support key.
         */
        delete: operations["voidMatch"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/matches/{number}/players/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Join a match before it starts
         * @description The player must be active, belong to the match's region and, with `requiresPurchase`, have an unrefunded purchase.
         *
         *     Open to that player, a server key.
         */
        put: operations["joinMatch"];
        post?: never;
        /**
         * Leave a match before it starts
         * @description Open to that player, a server key.
         */
        delete: operations["leaveMatch"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/matches/{number}/claim": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Claim a match for a game server
         * @description One claim wins. Repeating it, with the same key and `connection`, succeeds. Only a match that has not started can be claimed.
         *
         *     Open to a server key.
         */
        post: operations["claimMatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/matches/{number}/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Move a match forward, with scores and teams
         * @description Finishing adds the scores to the totals, awards badges and, in a rated game, updates ratings. A support key may only settle a disputed match. Players may do this only for their own single matches, in a game with `clientScores`.
         *
         *     Open to a player, a server key, a support key.
         */
        put: operations["setMatchState"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/matches/{number}/players/{playerId}/score": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Set a player's score while the match runs
         * @description Players may do this only for their own single matches, in a game with `clientScores`.
         *
         *     Open to that player, a server key.
         */
        put: operations["setScore"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/matches/{number}/turns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a match's turns, oldest first
         * @description For the match's players and keys. A page of large turns may end before `limit`.
         *
         *     Open to a player, a server key, a support key.
         */
        get: operations["listTurns"];
        put?: never;
        /**
         * Take a turn
         * @description Only the player to move may. A server key takes the turn in their name. Send an integer beyond 2^53 in `data` as a string. Without `clientMatches`, a match has turns if its game has `turnSeconds` or a key takes the first. The 10,000th turn disputes the match. A player who is banned or erased cannot move, and so runs out of time.
         *
         *     Open to a player, a server key.
         */
        post: operations["takeTurn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/matches/{number}/result": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the results that players have reported
         * @description For the match's players and keys.
         *
         *     Open to a player, a server key, a support key.
         */
        get: operations["listReportedResults"];
        /**
         * Report the result of a match
         * @description In a game with `clientMatches`. The match finishes when a player of every side has reported the same scores, and is disputed if two reports differ. A waiting player who leaves a report unanswered for `turnSeconds`, or without it `abandonAfterHours`, loses. If they answer with a turn, and the reporter then does not move, the match is disputed.
         *
         *     Open to a player.
         */
        put: operations["reportResult"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/matches/{number}/resign": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resign from a match
         * @description The player's whole team loses. If two sides or more are left, they play on. A repeat does nothing. The last side left scores 1 and the others 0. If it has reported, its scores stand and those who forfeited place last.
         *
         *     Open to a player.
         */
        post: operations["resign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Rank a game's players
         * @description Highest first, and by player id within a tie. Ranks are counted among the players whom `region` and `friendsOf` leave. Banned and erased players hold no rank. `points` ranks those with a finished match that is not void, `best` those with a score in one, and `rating` those who have finished a rated match. With `season`, a player has the rating that their last match in that season left.
         *
         *     Open to a player, a server key, a support key.
         */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/boards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's boards
         * @description Open to a player, a server key, a support key.
         */
        get: operations["listBoards"];
        put?: never;
        /**
         * Create a board
         * @description With `fromMatches`, matches that finish from now on submit their scores, except scores that the board would refuse. Once it has entries, `order`, `keep`, `decimals` and `timeZone` are fixed.
         *
         *     Open to an admin key.
         */
        post: operations["createBoard"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/boards/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a board's settings
         * @description Open to a player, a server key, a support key.
         */
        get: operations["getBoard"];
        put?: never;
        post?: never;
        /**
         * Delete a board with all its entries
         * @description Its key is free again at once. Rewards that have not been paid yet never will be.
         *
         *     Open to an admin key.
         */
        delete: operations["deleteBoard"];
        options?: never;
        head?: never;
        /**
         * Change a board
         * @description Once it has entries, `order`, `keep`, `decimals` and `timeZone` are fixed. Other changes apply from now on.
         *
         *     Open to an admin key.
         */
        patch: operations["updateBoard"];
        trace?: never;
    };
    "/v1/games/{reference}/boards/{key}/scores": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a score to all of a board's periods
         * @description A player may submit their own where the board has `clientScores`. Between seasons, the answer has no `season`. A muted player's score counts, without its `details`.
         *
         *     Open to a player, a server key.
         */
        post: operations["submitScore"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/boards/{key}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Rank the players of one period of a board
         * @description Only a `public` board can be read without a credential. Equal values share a rank, and whoever got there first is listed first. Ranks are counted among the players whom `region` and `friendsOf` leave. A cursor leads downwards, and stays in its period. Between seasons, a `season` period is empty.
         *
         *     Open to anyone, a player, a server key, a support key.
         */
        get: operations["listEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/players/{id}/entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's entries on a game's boards, last changed first
         * @description Open to that player, a server key, a support key.
         */
        get: operations["listPlayerEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/boards/{key}/entries/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take a player off a board, in every period
         * @description Their next score starts afresh. Rewards that have been paid stay.
         *
         *     Open to a support key.
         */
        delete: operations["deleteEntries"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/seasons": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's seasons, earliest first
         * @description Open to a player, a server key, a support key.
         */
        get: operations["listSeasons"];
        put?: never;
        /**
         * Create a season
         * @description A game's seasons never overlap. There may be gaps between them.
         *
         *     Open to an admin key.
         */
        post: operations["createSeason"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/seasons/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a season
         * @description Open to a player, a server key, a support key.
         */
        get: operations["getSeason"];
        put?: never;
        post?: never;
        /**
         * Delete a season that holds no results
         * @description Open to an admin key.
         */
        delete: operations["deleteSeason"];
        options?: never;
        head?: never;
        /**
         * Rename or move a season
         * @description Its start is fixed once it has begun, and its end once it has ended. Ending it early keeps the results that it has.
         *
         *     Open to an admin key.
         */
        patch: operations["updateSeason"];
        trace?: never;
    };
    "/v1/parties": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a party
         * @description A player who already leads a party gets that one, so a repeat is harmless.
         *
         *     Open to a player, a server key.
         */
        post: operations["createParty"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a party by its code
         * @description A repeat is harmless. A new member takes the party out of any queue that it waits in. In a code, case, spaces and dashes do not matter, O counts as 0, and I and L count as 1. A block between the player and any member refuses it.
         *
         *     Open to a player, a server key.
         */
        post: operations["joinParty"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/party": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a player's party
         * @description A member who is banned, deactivated or erased leaves it. So does one who blocks another member, unless the blocker leads: then the other leaves. No frame is pushed when a party expires.
         *
         *     Open to that player, a server key, a support key.
         */
        get: operations["getParty"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/parties/{id}/members/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Leave a party, or as its leader remove a member
         * @description The party leaves any queue that it waits in. The member who joined first leads it.
         *
         *     Open to a player, a server key.
         */
        delete: operations["removePartyMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/queue/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Poll for a match
         * @description Looks for a group again. A ticket that waits a minute without a poll expires. A matched ticket can be read for a day, unless its match is voided or left. Ratings are compared only in a rated game, where a newcomer counts as 1000.
         *
         *     Open to that player, a server key.
         */
        get: operations["pollQueue"];
        /**
         * Queue for a match
         * @description A repeat keeps its place, and another `size`, `teams`, `mode` or `party` starts afresh. A matched player queues again only once that match has started. With `clientMatches`, a repeat within a minute of matching gives that match, unless the player has acted in it or sent `DELETE`. `teams` must divide `size` and `minSize`. A ticket without `minSize` gets only a full match. A party must fit in one team; without `teams`, its members are each rated alone.
         *
         *     Open to that player, a server key.
         */
        put: operations["joinQueue"];
        post?: never;
        /**
         * Leave the queue
         * @description A party that waits leaves with any of its members. A matched player is refused, until the match starts or has failed to for two minutes. In that case they leave the match too.
         *
         *     Open to that player, a server key.
         */
        delete: operations["leaveQueue"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/resources/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Create or replace a currency, item or counter
         * @description Balances stay as they are. One that is above a lowered `max` can be spent, but cannot rise. Its `kind` cannot change if a price would then be a counter, or a badge would lose its counter.
         *
         *     Open to an admin key.
         */
        put: operations["putResource"];
        post?: never;
        /**
         * Delete a currency, item or counter
         * @description Its balances are hidden, and return if a resource with this key is created again.
         *
         *     Open to an admin key.
         */
        delete: operations["deleteResource"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/resources": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's currencies, items and counters
         * @description Open to a player, a server key, a support key.
         */
        get: operations["listResources"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/offers/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Create or replace an offer
         * @description What players have taken under this key still counts against the limit, even after a delete. It is replaced whole.
         *
         *     Open to an admin key.
         */
        put: operations["putOffer"];
        post?: never;
        /**
         * Delete an offer
         * @description Open to an admin key.
         */
        delete: operations["deleteOffer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's offers
         * @description Those that have ended or not yet started are listed too.
         *
         *     Open to a player, a server key, a support key.
         */
        get: operations["listOffers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/players/{id}/transactions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's transactions, newest first
         * @description Open to that player, a server key, a support key.
         */
        get: operations["listTransactions"];
        put?: never;
        /**
         * Change a player's balances, or take an offer
         * @description All of it happens, or none. A player's own token may spend, and may add up to each resource's `clientGrantsPerDay`. Badges that it reaches are awarded and paid at once, and `balances` includes their grants. Support may also correct a player who is banned or inactive.
         *
         *     Open to that player, a server key, a support key.
         */
        post: operations["createTransaction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/players/{id}/balances": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's balances
         * @description A resource that the player has never had is left out.
         *
         *     Open to that player, a server key, a support key.
         */
        get: operations["listBalances"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/badges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's badges
         * @description Open to a player, a server key, a support key.
         */
        get: operations["listBadges"];
        put?: never;
        /**
         * Create a badge
         * @description Players who already qualify get it, and its grants, at the next statistics run.
         *
         *     Open to an admin key.
         */
        post: operations["createBadge"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/badges/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a badge
         * @description Open to a player, a server key, a support key.
         */
        get: operations["getBadge"];
        put?: never;
        post?: never;
        /**
         * Delete a badge, and take it from all who hold it
         * @description Open to an admin key.
         */
        delete: operations["deleteBadge"];
        options?: never;
        head?: never;
        /**
         * Change a badge
         * @description Raising the threshold takes the badge from nobody, and new grants are not paid to those who hold it.
         *
         *     Open to an admin key.
         */
        patch: operations["updateBadge"];
        trace?: never;
    };
    "/v1/players/{id}/badges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the badges that a player holds
         * @description Open to a player, a server key, a support key.
         */
        get: operations["listPlayerBadges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/players/{id}/badges": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List all of a game's badges, with a player's progress
         * @description Open to that player, a server key, a support key.
         */
        get: operations["listBadgeProgress"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/badges/{badgeId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Award a badge, whatever its threshold
         * @description Its grants are paid, unless it has paid this player before.
         *
         *     Open to a server key, a support key.
         */
        put: operations["awardPlayerBadge"];
        post?: never;
        /**
         * Take a badge from a player
         * @description What it paid stays. It returns if a later match takes their points from below its threshold to it again, or if it is awarded by hand. A counter's badge returns only by hand.
         *
         *     Open to a support key.
         */
        delete: operations["revokePlayerBadge"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's running totals in each game played
         * @description Open to a player, a server key, a support key.
         */
        get: operations["listPlayerGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a player's statistics
         * @description Finished matches that are not void, as of the last statistics run.
         *
         *     Open to a player, a server key, a support key.
         */
        get: operations["getPlayerStatistics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game's statistics
         * @description Finished matches that are not void, as of the last statistics run.
         *
         *     Open to a player, a server key, a support key.
         */
        get: operations["getGameStatistics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/statistics/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a statistics run now
         * @description `full` rebuilds totals and statistics from the matches themselves.
         *
         *     Open to an admin key.
         */
        post: operations["refreshStatistics"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/statistics/days": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's daily figures, oldest first
         * @description As of the last statistics run. Every UTC date of the range is listed, with zeros if nobody played. A range has up to 1100 days, and fits one page unless it has sales in many currencies.
         *
         *     Open to a server key, a support key.
         */
        get: operations["listGameDays"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/friends/{otherId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Ask for a friendship, or accept one
         * @description Open to that player, a server key.
         */
        put: operations["addFriend"];
        post?: never;
        /**
         * Withdraw, decline or end a friendship
         * @description Open to that player, a server key.
         */
        delete: operations["removeFriend"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/friends": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List friends, or requests sent or received
         * @description Open to that player, a server key, a support key.
         */
        get: operations["listFriends"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/blocks/{otherId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Block a player
         * @description Ends the friendship, stops requests and invitations both ways, and silences that player. The blocker leaves the conversations that this player added them to, unless they have written there.
         *
         *     Open to that player, a server key.
         */
        put: operations["blockPlayer"];
        post?: never;
        /**
         * Lift a block
         * @description It brings back neither the friendship nor the conversations that the blocker left.
         *
         *     Open to that player, a server key.
         */
        delete: operations["unblockPlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the players whom a player blocks
         * @description Open to that player, a server key, a support key.
         */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your conversations, newest first
         * @description Open to a player, a support key.
         */
        get: operations["listConversations"];
        put?: never;
        /**
         * Start a conversation
         * @description Open to a player.
         */
        post: operations["createConversation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a conversation
         * @description Open to a player, a support key.
         */
        get: operations["getConversation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Rename a conversation
         * @description Any member may. One who blocks the renamer sees the old name until somebody else renames it.
         *
         *     Open to a player, a support key.
         */
        patch: operations["updateConversation"];
        trace?: never;
    };
    "/v1/conversations/{id}/members/{playerId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Invite a player
         * @description They become a member at once, and see the whole history. Only a friend or admin adds back one who left.
         *
         *     Open to a player, a support key.
         */
        put: operations["addMember"];
        post?: never;
        /**
         * Leave, or as the creator remove a member
         * @description Open to a player, a support key.
         */
        delete: operations["removeMember"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Move your read mark forward
         * @description It never moves back, nor past the last message. Sending a message moves it too.
         *
         *     Open to a player.
         */
        put: operations["markRead"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List messages, newest first, or poll with `after`
         * @description A support or admin key also sees deleted text, for 30 days.
         *
         *     Open to a player, a support key.
         */
        get: operations["listMessages"];
        put?: never;
        /**
         * Send a message
         * @description Open to a player.
         */
        post: operations["sendMessage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/conversations/{id}/messages/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a message's text
         * @description For its sender, or a support key. The message keeps its number.
         *
         *     Open to a player, a support key.
         */
        delete: operations["deleteMessage"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/mute": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Mute a player
         * @description A muted player plays, but cannot write what others would read. This replaces a running mute. It stops messages, starting or renaming a conversation, and choosing a new name. A key can still rename them.
         *
         *     Open to a support key.
         */
        put: operations["mutePlayer"];
        post?: never;
        /**
         * Lift a mute
         * @description Open to a support key.
         */
        delete: operations["unmutePlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/sanctions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a player's bans and mutes, newest first
         * @description One that was replaced has `liftedAt`. Erasing the player keeps the dates and removes the reasons.
         *
         *     Open to that player, a support key.
         */
        get: operations["listSanctions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List reports, newest first
         * @description Open to a support key.
         */
        get: operations["listReports"];
        put?: never;
        /**
         * Report a player to support
         * @description Only a member of a conversation can report one of its messages. The reported player is not told. The message must be the reported player's. Muted and inactive players can report too.
         *
         *     Open to a player.
         */
        post: operations["createReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a report
         * @description Open to a support key.
         */
        get: operations["getReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports/{id}/state": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Close or reopen a report
         * @description Open to a support key.
         */
        put: operations["setReportState"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{reference}/players/{id}/results": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take a cheater's results off every board of a game
         * @description Their rating and the game's badges go too. Boards show it at once, and statistics after their next run. Matches keep their scores, and those that finish later count.
         *
         *     Open to a support key.
         */
        delete: operations["removeResults"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/live/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Get an address at which to open a WebSocket
         * @description The socket receives the player's messages, friend requests, matches and badges as `{type, data}`. The socket belongs to the token's session, and outlives the token. One write's frames arrive in order. Recording a match that has already finished pushes only its badges.
         *
         *     Open to a player.
         */
        post: operations["createLiveTicket"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what admin and support keys have changed, newest first
         * @description A write is logged if an admin or support key sent it to a route that is open to support, or only to admin. So are an admin key's changes to identities. Other work in a game server's place, such as recording a match or opening a player's session, is not, and nor is the RPG. A refused request leaves no entry.
         *
         *     Open to an admin key.
         */
        get: operations["listAuditEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the webhooks
         * @description Open to an admin key.
         */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Have events posted to your server
         * @description Deliveries are signed with `secret`, as the Standard Webhooks specification says. There is no wildcard in `types`, so chat leaves only if you name `message.created`. The URL's address is checked again at each connection, and neither the URL nor the secret is logged.
         *
         *     Open to an admin key.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a webhook, and whether it is failing
         * @description Open to an admin key.
         */
        get: operations["getWebhook"];
        put?: never;
        post?: never;
        /**
         * Delete a webhook, with its deliveries
         * @description Open to an admin key.
         */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        /**
         * Change, pause or resume a webhook
         * @description After a new `url`, or when it is resumed, all that is pending is sent at once.
         *
         *     Open to an admin key.
         */
        patch: operations["updateWebhook"];
        trace?: never;
    };
    "/v1/webhooks/{id}/secret": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a webhook's secret
         * @description For 24 hours, deliveries carry a second signature, made with the secret before it. If that one has leaked, have the receiver accept only the new one.
         *
         *     Open to an admin key.
         */
        post: operations["rotateWebhookSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test event
         * @description Its type is `webhook.test`, and its data `{webhookId}`. The deliveries show how it went.
         *
         *     Open to an admin key.
         */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a webhook's deliveries, newest first
         * @description A delivery is kept for 14 days.
         *
         *     Open to an admin key.
         */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/deliveries/{deliveryId}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a delivery again now, whatever its state
         * @description It keeps its `webhook-id`. A paused webhook sends it when it is resumed.
         *
         *     Open to an admin key.
         */
        post: operations["retryDelivery"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a user's games, or all for the game master, newest first
         * @description Open to an rpg key, a support key.
         */
        get: operations["listRpgGames"];
        put?: never;
        /**
         * Open a lobby, with the user as its host
         * @description Open to an rpg key.
         */
        post: operations["createRpgGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a game by its token, or come back to one
         * @description After the start, a newcomer needs the rule `lateJoining`.
         *
         *     Open to an rpg key.
         */
        post: operations["joinRpgGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a game
         * @description Open to an rpg key, a support key.
         */
        get: operations["getRpgGame"];
        put?: never;
        post?: never;
        /**
         * Delete a game and all that is its own
         * @description Open to an rpg key.
         */
        delete: operations["deleteRpgGame"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Say whether the user is ready to start
         * @description Open to an rpg key.
         */
        put: operations["setRpgReady"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a campaign, once everybody but the host is ready
         * @description For the host or the game master.
         *
         *     Open to an rpg key.
         */
        post: operations["startRpgGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/character": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Make the user's character
         * @description The last one makes the game active. Until then a character can be replaced, and afterwards a user who has none can still make one.
         *
         *     Open to an rpg key.
         */
        put: operations["setRpgCharacter"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Leave a game
         * @description The host's leaving makes it inactive. Anybody else's character leaves the map until its user joins again. A repeat changes nothing, but gets 404 after leaving a lobby.
         *
         *     Open to an rpg key.
         */
        post: operations["leaveRpgGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Resume an inactive game where it stopped
         * @description For the host or the game master.
         *
         *     Open to an rpg key.
         */
        post: operations["resumeRpgGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End a game for good
         * @description For the host or the game master.
         *
         *     Open to an rpg key.
         */
        post: operations["finishRpgGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/skip": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Pass an idle player's turn, or begin without those who have no character
         * @description For the host or the game master. A repeat without a key passes the next player's turn too.
         *
         *     Open to an rpg key.
         */
        post: operations["skipRpgTurn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/users/{discordId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Remove a user and their character, for good
         * @description For the host or the game master.
         *
         *     Open to an rpg key.
         */
        delete: operations["removeRpgUser"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/view": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See what the user's character sees, and what it can do
         * @description The game master sees everything.
         *
         *     Open to an rpg key, a support key.
         */
        get: operations["getRpgView"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Act with the user's character
         * @description A refused action costs nothing. Enemies whose turns follow act within the same request.
         *
         *     Open to an rpg key.
         */
        post: operations["takeRpgAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List what the user's character witnessed, newest first, or poll with `after`
         * @description The game master reads all that happened.
         *
         *     Open to an rpg key, a support key.
         */
        get: operations["listRpgLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/map.svg": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Draw the view as a picture
         * @description It is cropped to what the character knows, and refers to no other file.
         *
         *     Open to an rpg key, a support key.
         */
        get: operations["getRpgMap"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/map.png": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Draw the view as a picture for a chat message
         * @description It is cropped round the character, to be read on a phone. The game master gets the whole map. A creature in sight that does not fit is in the legend, with its place. On a crowded map, the tokens that matter least are plain marks.
         *
         *     Open to an rpg key, a support key.
         */
        get: operations["getRpgMapPng"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/campaigns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the campaigns, oldest first
         * @description Open to an rpg key, a support key.
         */
        get: operations["listRpgCampaigns"];
        put?: never;
        /**
         * Store a campaign
         * @description It never changes afterwards. The catalogue gains those of its items and skills that it lacks. A refusal lists up to 50 faults: wrong fields first and, once there are none, references and the map.
         *
         *     Open to an rpg key.
         */
        post: operations["createRpgCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/campaigns/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * List the faults and warnings of a campaign's YAML or JSON, each with its line
         * @description It stores nothing. It lists up to 200 faults and 50 warnings.
         *
         *     Open to an rpg key.
         */
        post: operations["checkRpgCampaign"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/campaigns/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a campaign
         * @description With `Discord-User-Id`, only its id, name, classes and races.
         *
         *     Open to an rpg key, a support key.
         */
        get: operations["getRpgCampaign"];
        put?: never;
        post?: never;
        /**
         * Delete a campaign that no game was started from
         * @description Its items and skills stay in the catalogue.
         *
         *     Open to an rpg key.
         */
        delete: operations["deleteRpgCampaign"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/campaign.schema.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the JSON Schema of a campaign
         * @description Open to anyone.
         */
        get: operations["getRpgCampaignSchema"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/items": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the items, oldest first
         * @description Open to an rpg key, a support key.
         */
        get: operations["listRpgItems"];
        put?: never;
        /**
         * Add an item to the catalogue
         * @description Open to an rpg key.
         */
        post: operations["createRpgItem"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/items/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an item
         * @description Open to an rpg key, a support key.
         */
        get: operations["getRpgItem"];
        put?: never;
        post?: never;
        /**
         * Delete an item that no game has
         * @description Open to an rpg key.
         */
        delete: operations["deleteRpgItem"];
        options?: never;
        head?: never;
        /**
         * Change an item
         * @description It changes in every game that has it. Stored campaigns keep their own version. Its description cannot grow while a game has it.
         *
         *     Open to an rpg key.
         */
        patch: operations["updateRpgItem"];
        trace?: never;
    };
    "/v1/rpg/skills": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the skills, oldest first
         * @description Open to an rpg key, a support key.
         */
        get: operations["listRpgSkills"];
        put?: never;
        /**
         * Add a skill to the catalogue
         * @description Open to an rpg key.
         */
        post: operations["createRpgSkill"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/skills/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a skill
         * @description Open to an rpg key, a support key.
         */
        get: operations["getRpgSkill"];
        put?: never;
        post?: never;
        /**
         * Delete a skill that no game has
         * @description Open to an rpg key.
         */
        delete: operations["deleteRpgSkill"];
        options?: never;
        head?: never;
        /**
         * Change a skill
         * @description It changes in every game that has it. Stored campaigns keep their own version.
         *
         *     Open to an rpg key.
         */
        patch: operations["updateRpgSkill"];
        trace?: never;
    };
    "/v1/rpg/games/{id}/entities": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's entities
         * @description Open to an rpg key, a support key.
         */
        get: operations["listRpgEntities"];
        put?: never;
        /**
         * Create an entity
         * @description Open to an rpg key.
         */
        post: operations["createRpgEntity"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/entities/{entityId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an entity
         * @description Open to an rpg key, a support key.
         */
        get: operations["getRpgEntity"];
        put?: never;
        post?: never;
        /**
         * Delete an entity
         * @description Its dialogs go with it. To be rid of a player's character, remove its user.
         *
         *     Open to an rpg key.
         */
        delete: operations["deleteRpgEntity"];
        options?: never;
        head?: never;
        /**
         * Change an entity
         * @description Objects are merged and lists are replaced. An edit fires no event, and unlocks nothing.
         *
         *     Open to an rpg key.
         */
        patch: operations["updateRpgEntity"];
        trace?: never;
    };
    "/v1/rpg/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's events
         * @description Open to an rpg key, a support key.
         */
        get: operations["listRpgEvents"];
        put?: never;
        /**
         * Create an event
         * @description Open to an rpg key.
         */
        post: operations["createRpgEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/events/{eventId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read an event
         * @description Open to an rpg key, a support key.
         */
        get: operations["getRpgEvent"];
        put?: never;
        post?: never;
        /**
         * Delete an event
         * @description Whatever would have unlocked it no longer names it.
         *
         *     Open to an rpg key.
         */
        delete: operations["deleteRpgEvent"];
        options?: never;
        head?: never;
        /**
         * Change an event
         * @description Objects are merged and lists are replaced. An edit fires no event, and unlocks nothing.
         *
         *     Open to an rpg key.
         */
        patch: operations["updateRpgEvent"];
        trace?: never;
    };
    "/v1/rpg/games/{id}/dialogs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List a game's dialogs
         * @description Open to an rpg key, a support key.
         */
        get: operations["listRpgDialogs"];
        put?: never;
        /**
         * Create a dialog
         * @description Open to an rpg key.
         */
        post: operations["createRpgDialog"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rpg/games/{id}/dialogs/{dialogId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a dialog
         * @description Open to an rpg key, a support key.
         */
        get: operations["getRpgDialog"];
        put?: never;
        post?: never;
        /**
         * Delete a dialog
         * @description Whatever would have unlocked it no longer names it.
         *
         *     Open to an rpg key.
         */
        delete: operations["deleteRpgDialog"];
        options?: never;
        head?: never;
        /**
         * Change a dialog
         * @description Objects are merged and lists are replaced. An edit fires no event, and unlocks nothing.
         *
         *     Open to an rpg key.
         */
        patch: operations["updateRpgDialog"];
        trace?: never;
    };
    "/v1/domino/sets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the sets, newest first
         * @description Open to anyone.
         */
        get: operations["listDominoSets"];
        put?: never;
        /**
         * Draw a set from the market, or enter your own
         * @description Tiles may be written `6-1`, `6|1`, `6:1`, `[6|1]`, `(6, 1)` or as Unicode dominoes, with spaces, commas, semicolons or lines between them. A tile may repeat. A repeated request stores a second set.
         *
         *     Open to anyone.
         */
        post: operations["createDominoSet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/domino/sets/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a set
         * @description Open to anyone.
         */
        get: operations["getDominoSet"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/domino/sets/{id}/searches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find the longest chain of a set, or all its chains
         * @description A chain and its mirror image are one chain. A repeat adds to the history and reuses the result.
         *
         *     Open to anyone.
         */
        post: operations["searchDominoSet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/domino/searches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the history of searches, newest first
         * @description Open to anyone.
         */
        get: operations["listDominoSearches"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/domino/searches/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a search
         * @description Open to anyone.
         */
        get: operations["getDominoSearch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/domino/searches/{id}/chains": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the chains that a search found, longest first
         * @description Open to anyone.
         */
        get: operations["listDominoChains"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the service answers, without waking the database */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    event: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * What your server receives
         * @description Check `webhook-signature` with a Standard Webhooks library before you believe it.
         */
        post: operations["receiveEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        /** @description A fresh proof of an identity that the player already has, instead of `currentPassword`. */
        CurrentProof: {
            /**
             * @description Case is ignored.
             * @example device
             */
            provider: string;
            /**
             * Format: password
             * @description A device secret of 32 characters or more, an ID token, or a Steam ticket in hex.
             */
            proof: string;
            /** @description The nonce that the ID token was asked for with. */
            nonce?: string;
        };
        RpgAction: {
            /** @constant */
            type: "move";
            x: number;
            y: number;
        } | {
            /** @constant */
            type: "attack";
            /**
             * @description An entity that the character sees.
             * @example 1
             */
            targetId: number;
        } | {
            /** @constant */
            type: "use_skill";
            /** @example 1 */
            skillId: number;
            /**
             * @description The character itself if left out.
             * @example 1
             */
            targetId?: number;
        } | {
            /** @constant */
            type: "use_item";
            /** @example 1 */
            itemId: number;
            /**
             * @description The character itself if left out.
             * @example 1
             */
            targetId?: number;
        } | {
            /** @constant */
            type: "equip";
            /** @example 1 */
            itemId: number;
            /**
             * @description One that fits if left out.
             * @enum {string}
             */
            slot?: "helmet" | "chest" | "legArmor" | "boots" | "leftHand" | "rightHand" | "accessory";
        } | {
            /** @constant */
            type: "unequip";
            /** @enum {string} */
            slot: "helmet" | "chest" | "legArmor" | "boots" | "leftHand" | "rightHand" | "accessory";
        } | {
            /** @constant */
            type: "loot";
            /**
             * @description An entity that the character sees.
             * @example 1
             */
            targetId: number;
        } | {
            /** @constant */
            type: "talk";
            /**
             * @description An entity that the character sees.
             * @example 1
             */
            targetId: number;
        } | {
            /** @constant */
            type: "buy";
            /**
             * @description An entity that the character sees.
             * @example 1
             */
            targetId: number;
            /** @example 1 */
            itemId: number;
            /** @description 1 if left out. */
            amount?: number;
        } | {
            /** @constant */
            type: "sell";
            /**
             * @description An entity that the character sees.
             * @example 1
             */
            targetId: number;
            /** @example 1 */
            itemId: number;
            /** @description 1 if left out. */
            amount?: number;
        } | {
            /** @constant */
            type: "end_turn";
        } | {
            /** @constant */
            type: "open";
            /**
             * @description An entity that the character sees.
             * @example 1
             */
            targetId: number;
        } | {
            /** @constant */
            type: "close";
            /**
             * @description An entity that the character sees.
             * @example 1
             */
            targetId: number;
        } | {
            /** @constant */
            type: "give";
            /**
             * @description An entity that the character sees.
             * @example 1
             */
            targetId: number;
            /** @example 1 */
            itemId: number;
            /** @description 1 if left out. */
            amount?: number;
        } | {
            /** @constant */
            type: "disarm";
            /** @example 1 */
            trapId: number;
        } | {
            /** @constant */
            type: "choose";
            /** @example 1 */
            dialogId: number;
            /** @description Counted from 1. */
            choice: number;
        } | {
            /** @constant */
            type: "roll";
            /** @example 1d8+2 */
            dice: string;
        };
        MatchNews: {
            /**
             * @description A game's reference. Letter case is ignored.
             * @example STARDRIFT1
             */
            game: string;
            /** @example 1 */
            number: number;
            /** @enum {string} */
            state: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
            /** @example null */
            voidedAt: string | null;
        };
        NextTurn: {
            /** @example 1 */
            number: number;
            /** @example 1 */
            playerId: number;
            deadline: string | null;
        };
        PartyNews: {
            /** @example 1 */
            id: number;
            leaderId: number | null;
            memberIds: number[];
        };
        QueuedParty: {
            /** @example 1 */
            id: number;
            /**
             * @description A game's reference. Letter case is ignored.
             * @example STARDRIFT1
             */
            game: string;
        };
        Award: {
            /**
             * @description A game's reference. Letter case is ignored.
             * @example STARDRIFT1
             */
            game: string;
            /** @example 1 */
            badgeId: number;
            /** @example Ace */
            name: string;
            /**
             * @description An http or https URL.
             * @example https://example.com/badges/ace.png
             */
            imageUrl: string;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            awardedAt: string;
        };
        Friend: {
            /** @example 1 */
            playerId: number;
            /**
             * @description Null once the player is erased.
             * @example Night Owl
             */
            username: string | null;
            /**
             * @description Free text, or null. Show `username` when it is null.
             * @example Owl 🦉
             */
            displayName: string | null;
            /** @enum {string} */
            state: "sent" | "received" | "friends";
        };
        Purchase: {
            /** @example 1 */
            id: number;
            /**
             * @description A game's reference. Letter case is ignored.
             * @example STARDRIFT1
             */
            game: string;
            /** @example 1 */
            playerId: number;
            /** @example 19.99 */
            price: string;
            /** @example EUR */
            currency: string;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            purchasedAt: string;
            refundedAt: string | null;
        };
        Session: {
            player: components["schemas"]["Player"];
            /** @example eyJ… */
            accessToken: string;
            /** @example gor_… */
            refreshToken: string;
            /**
             * @description Seconds that the access token lasts.
             * @example 900
             */
            expiresIn: number;
        };
        Player: {
            /** @example 1 */
            id: number;
            /**
             * @description Null once the player is erased.
             * @example Night Owl
             */
            username: string | null;
            /**
             * @description Free text, or null. Show `username` when it is null.
             * @example Owl 🦉
             */
            displayName: string | null;
            /**
             * @description Only for that player, and server and support keys.
             * @example owl@example.com
             */
            email?: string | null;
            /** @enum {string} */
            state: "active" | "inactive" | "banned";
            /**
             * @description Only for that player, and server and support keys.
             * @example null
             */
            stateReason?: string | null;
            /**
             * @description A region's name.
             * @example Europe
             */
            region: string;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
            /** @example null */
            erasedAt: string | null;
        };
        Problem: {
            type: string;
            title: string;
            status: number;
            /**
             * @description Stable. Later versions may add codes.
             * @enum {string}
             */
            code: "invalid_request" | "malformed_json" | "unauthenticated" | "token_expired" | "session_ended" | "forbidden" | "player_banned" | "route_not_found" | "method_not_allowed" | "body_too_large" | "not_json" | "unsupported_encoding" | "idempotency_key_reused" | "internal_error" | "database_unavailable" | "outcome_unknown" | "wrong_credentials" | "invalid_refresh_token" | "registration_closed" | "current_password_required" | "wrong_password" | "proof_required" | "wrong_proof" | "password_changed" | "too_many_attempts" | "too_many_registrations" | "server_busy" | "key_not_found" | "region_not_found" | "region_name_taken" | "region_has_players" | "region_has_matches" | "email_change_forbidden" | "player_inactive" | "player_not_found" | "email_taken" | "username_taken" | "player_not_active" | "invalid_proof" | "provider_not_found" | "provider_exists" | "provider_in_use" | "provider_unavailable" | "region_required" | "identity_not_found" | "identity_taken" | "last_sign_in" | "invalid_reset_code" | "mail_disabled" | "too_many_reset_requests" | "game_not_found" | "game_reference_taken" | "game_name_taken" | "game_has_purchases" | "game_has_matches" | "config_changed" | "save_locked" | "locking_needs_key" | "save_not_found" | "save_version_not_found" | "too_many_saves" | "saves_too_large" | "game_has_saves" | "save_changed" | "too_many_save_writes" | "purchase_not_found" | "already_purchased" | "purchase_required" | "match_needs_server" | "not_friend_or_party_member" | "void_needs_admin" | "match_not_found" | "player_in_other_region" | "player_in_unfinished_match" | "player_not_in_match" | "match_full" | "match_not_open" | "match_started" | "teams_fixed" | "match_not_running" | "match_state_behind" | "match_void" | "match_ends_before_start" | "match_claimed" | "match_not_claimable" | "too_few_players" | "too_many_matches" | "too_many_private_matches" | "too_many_joins" | "not_match_player" | "match_has_no_turns" | "match_not_disputed" | "not_your_turn" | "turn_taken" | "player_forfeited" | "result_incomplete" | "match_disputed" | "too_many_turns" | "player_not_ranked" | "board_not_found" | "period_not_found" | "board_key_taken" | "min_above_max" | "reward_period_missing" | "time_zone_unknown" | "board_has_entries" | "score_needs_server" | "score_out_of_range" | "score_too_precise" | "score_too_large" | "sum_too_large" | "no_running_season" | "season_has_entries" | "season_closed" | "too_many_scores" | "season_not_found" | "seasons_overlap" | "season_begun" | "season_ended" | "season_has_ratings" | "season_ends_before_start" | "party_not_found" | "already_in_party" | "party_full" | "not_party_leader" | "too_many_wrong_codes" | "not_queued" | "already_matched" | "not_in_party" | "party_too_large" | "party_needs_opponents" | "party_changed" | "member_already_matched" | "resource_not_found" | "resource_exists" | "resource_in_use" | "counter_only_rises" | "offer_not_found" | "offer_exists" | "offer_not_open" | "offer_limit_reached" | "insufficient_balance" | "balance_over_max" | "client_grants_disabled" | "daily_grants_exceeded" | "too_many_transactions" | "game_has_transactions" | "badge_not_found" | "award_not_found" | "badge_name_taken" | "not_a_counter" | "badge_changed" | "blocked" | "same_player" | "too_many_friends" | "too_many_requests_sent" | "too_many_requests_received" | "too_many_blocks" | "too_many_friend_requests" | "member_left" | "not_creator" | "conversation_not_found" | "conversation_full" | "too_many_conversations" | "too_many_invitations" | "too_many_invitations_to_player" | "not_sender" | "message_not_found" | "too_many_messages" | "too_many_messages_today" | "player_muted" | "self_report" | "report_not_found" | "not_their_message" | "too_many_reports" | "push_disabled" | "too_many_live_tickets" | "webhook_not_found" | "delivery_not_found" | "too_many_webhooks" | "game_master_only" | "user_only" | "host_only" | "user_removed" | "rpg_game_not_found" | "unknown_game_token" | "user_not_found" | "game_full" | "wrong_game_state" | "users_not_ready" | "host_not_removable" | "user_has_left" | "no_character" | "no_characters_yet" | "character_in_play" | "game_changed" | "game_cannot_grow" | "game_too_long" | "too_many_games" | "rpg_not_active" | "character_absent" | "character_dead" | "no_turn_to_skip" | "not_enough_action_points" | "cell_blocked" | "no_path" | "no_free_cell" | "target_not_seen" | "target_out_of_range" | "target_dead" | "target_not_enemy" | "target_not_friend" | "target_not_corpse" | "target_not_merchant" | "target_not_companion" | "nothing_to_open" | "nothing_to_close" | "locked" | "no_such_choice" | "skill_not_known" | "skill_not_ready" | "item_not_in_pack" | "item_has_no_effect" | "item_does_not_fit" | "slot_empty" | "nothing_to_loot" | "nothing_to_say" | "out_of_stock" | "not_enough_money" | "merchant_cannot_pay" | "too_much_to_carry" | "item_not_found" | "skill_not_found" | "campaign_not_found" | "item_in_use" | "item_worn" | "skill_in_use" | "campaign_in_use" | "entity_not_found" | "event_not_found" | "dialog_not_found" | "scene_not_set" | "scene_too_large" | "cell_not_floor" | "cell_taken" | "equipment_misfit" | "not_openable" | "player_character" | "set_not_found" | "search_not_found" | "domino_quota_reached" | "domino_storage_full" | "search_failed";
            /** @description The cause, for people. Its wording may change. */
            detail: string;
            errors?: {
                path: string;
                message: string;
            }[];
            /** @description Why the player is banned or muted. */
            reason?: string | null;
            /** @description When that ban or mute ends. Null if it has no end. */
            until?: string | null;
            requestId: string;
        };
        OpenSession: {
            /** @example 1 */
            id: number;
            /**
             * Format: date-time
             * @description Each refresh moves it on.
             * @example 2026-03-14T18:30:00.000Z
             */
            expiresAt: string;
        };
        RevealedKey: {
            /** @example 1 */
            id: number;
            /** @example Game servers */
            name: string;
            /**
             * @example [
             *       "server"
             *     ]
             */
            scopes: string[];
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
            /**
             * @description Shown this once.
             * @example gok_…
             */
            key: string;
        };
        Key: {
            /** @example 1 */
            id: number;
            /** @example Game servers */
            name: string;
            /**
             * @example [
             *       "server"
             *     ]
             */
            scopes: string[];
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        CurrentKey: {
            /** @example Game servers */
            name: string;
            /**
             * @example [
             *       "server"
             *     ]
             */
            scopes: string[];
            /** @description Null for `GAMEON_ADMIN_KEY`, which is not stored. */
            id: number | null;
        };
        Region: {
            /** @example 1 */
            id: number;
            /**
             * @description A region's name.
             * @example Europe
             */
            name: string;
        };
        ExportItem: {
            /**
             * @description One of `player`, `session`, `identity`, `password_reset`, `save`, `save_piece`, `purchase`, `match`, `turn`, `reported_result`, `board_entry`, `board_score`, `board_reward`, `season_rating`, `party`, `queue_ticket`, `balance`, `transaction`, `badge`, `game_totals`, `statistics`, `day_played`, `friend`, `block`, `conversation`, `membership`, `departure`, `message`, `sanction`, `sanctioned_sign_in`, `report_sent`, `report_received`, `results_removed`, `connection`, `staff_action`, `quota`. More may be added.
             * @example badge
             */
            kind: string;
            /**
             * @example {
             *       "game": "MOONRACE01",
             *       "badge": "Pilot"
             *     }
             */
            data: {
                [key: string]: unknown;
            };
        };
        ProviderDetails: {
            /**
             * @description Case is ignored.
             * @example device
             */
            name: string;
            /** @enum {string} */
            kind: "device" | "oidc" | "steam" | "custom";
            /** @example https://id.example.com */
            issuer?: string;
            /** @description The client ids of your apps. */
            audiences?: string[];
            /** @description True accepts only tokens whose nonce is the SHA-256 of the one sent with them. */
            hashedNonce?: boolean;
            appId?: number;
            /** @description What the game passes to `GetAuthTicketForWebApi`. */
            identity?: string;
            /** @description Steam's partner API unless given. */
            endpoint?: string;
        };
        Provider: {
            /**
             * @description Case is ignored.
             * @example device
             */
            name: string;
            /** @enum {string} */
            kind: "device" | "oidc" | "steam" | "custom";
        };
        ProviderSession: {
            player: components["schemas"]["Player"];
            /** @example eyJ… */
            accessToken: string;
            /** @example gor_… */
            refreshToken: string;
            /**
             * @description Seconds that the access token lasts.
             * @example 900
             */
            expiresIn: number;
            /** @description Whether this request made the player. */
            created: boolean;
        };
        Identity: {
            /**
             * @description Case is ignored.
             * @example device
             */
            provider: string;
            /**
             * @description Null for a device.
             * @example 76561197960287930
             */
            subject: string | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            linkedAt: string;
        };
        PasswordReset: {
            /**
             * @description Spaces, dashes and letter case do not matter.
             * @example 7KQ2-M9XD-4TRB-W0HC
             */
            code: string;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            expiresAt: string;
        };
        Game: {
            /**
             * @description A game's reference. Letter case is ignored.
             * @example STARDRIFT1
             */
            reference: string;
            /** @example Star Drift */
            name: string;
            /**
             * @description An http or https URL.
             * @example https://example.com/star-drift
             */
            url: string;
            /**
             * @description Playing needs an unrefunded purchase.
             * @example false
             */
            requiresPurchase: boolean;
            /**
             * @description Players may run their own single matches.
             * @example false
             */
            clientScores: boolean;
            /**
             * @description Multiplayer matches count towards ratings.
             * @example false
             */
            rated: boolean;
            /**
             * @description Players run multiplayer matches with no game server: they take turns and agree on the result.
             * @example false
             */
            clientMatches: boolean;
            /**
             * @description A player who takes longer over a turn loses. Null for no limit.
             * @example null
             */
            turnSeconds: number | null;
            /**
             * @description How long an unfinished match may lie idle before it is voided. Null for the deployment's setting.
             * @example null
             */
            abandonAfterHours: number | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        Save: {
            /**
             * @description Case is ignored.
             * @example slot1
             */
            key: string;
            /**
             * @description Rises by one with each write. In quotes, it is the `ETag`.
             * @example 1
             */
            version: number;
            /**
             * @description In bytes.
             * @example 21
             */
            size: number;
            /** @example application/json */
            contentType: string;
            public: boolean;
            locked: boolean;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            updatedAt: string;
        };
        Match: {
            /**
             * @description A game's reference. Letter case is ignored.
             * @example STARDRIFT1
             */
            game: string;
            /** @example 1 */
            number: number;
            /** @enum {string} */
            kind: "single" | "multiplayer";
            /**
             * @description A region's name.
             * @example Europe
             */
            region: string;
            /** @enum {string} */
            state: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
            difficulty: number | null;
            /** @example 4 */
            maxPlayers: number;
            players: {
                /** @example 1 */
                playerId: number;
                /**
                 * @description Null once the player is erased.
                 * @example Night Owl
                 */
                username: string | null;
                /**
                 * @description Free text, or null. Show `username` when it is null.
                 * @example Owl 🦉
                 */
                displayName: string | null;
                score: number | null;
                /** @example null */
                team: number | null;
                /**
                 * @description Their side resigned or missed a deadline.
                 * @example false
                 */
                forfeited: boolean;
                /**
                 * @description They have reported a result.
                 * @example false
                 */
                reported: boolean;
            }[];
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
            startedAt: string | null;
            endedAt: string | null;
            /** @example null */
            voidedAt: string | null;
            /** @example null */
            claimedAt: string | null;
            /**
             * @description From the claim. Null for everyone but the match's players and keys.
             * @example null
             */
            connection: string | null;
            mode: string | null;
            /**
             * @description A player made it. It counts only in the daily figures.
             * @example false
             */
            private: boolean;
            /**
             * @description The turn to be taken next.
             * @example null
             */
            turn: components["schemas"]["NextTurn"] | null;
            /** @example null */
            disputedAt: string | null;
            /**
             * @description How a match with turns finished.
             * @example null
             */
            endedBy: ("agreement" | "resignation" | "deadline" | "key") | null;
        };
        Turn: {
            /** @example 1 */
            number: number;
            /** @example 1 */
            playerId: number;
            /**
             * @description Any JSON of up to 16 KB.
             * @example {
             *       "column": 3
             *     }
             */
            data: unknown;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            takenAt: string;
        };
        ReportedResult: {
            /**
             * @description Who reported it.
             * @example 1
             */
            playerId: number;
            players: {
                /** @example 1 */
                playerId: number;
                /** @example 1200 */
                score: number;
            }[];
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            reportedAt: string;
        };
        LeaderboardEntry: {
            /**
             * @description Equal values share a rank: 1, 2, 2, 4.
             * @example 1
             */
            rank: number;
            /** @example 1 */
            playerId: number;
            /**
             * @description Letters or digits of any script. Inside it may have spaces, `_`, `.`, hyphens, apostrophes and middle dots.
             * @example Night Owl
             */
            username: string;
            /**
             * @description Free text, or null. Show `username` when it is null.
             * @example Owl 🦉
             */
            displayName: string | null;
            /** @example 8450 */
            value: number;
        };
        Board: {
            /**
             * @description A game's reference. Letter case is ignored.
             * @example STARDRIFT1
             */
            game: string;
            /**
             * @description Letter case is ignored.
             * @example fastest-lap
             */
            key: string;
            /** @example Fastest lap */
            name: string;
            /**
             * @description Which value ranks first.
             * @enum {string}
             */
            order: "highest" | "lowest";
            /**
             * @description How a player's scores make their value.
             * @enum {string}
             */
            keep: "best" | "sum" | "latest";
            /**
             * @description Each has its own ranking. Weeks start on Monday.
             * @example [
             *       "day",
             *       "all"
             *     ]
             */
            periods: ("all" | "day" | "week" | "month" | "season")[];
            /** @example Europe/Paris */
            timeZone: string;
            /**
             * @description How many of a score's 15 digits follow the point.
             * @example 3
             */
            decimals: number;
            /**
             * @description The lowest score that one submission may have.
             * @example 20
             */
            min: number | null;
            /**
             * @description The highest score that one submission may have.
             * @example null
             */
            max: number | null;
            /** @description Players may submit their own scores. */
            clientScores: boolean;
            /** @description Anyone may read its entries, with no credential. */
            public: boolean;
            /** @description It takes the scores of the game's matches as they finish. */
            fromMatches: boolean;
            rewards: {
                /** @enum {string} */
                period: "day" | "week" | "month" | "season";
                /** @example 3 */
                upToRank: number;
                /**
                 * @example {
                 *       "coins": 100
                 *     }
                 */
                grants: {
                    [key: string]: number;
                };
            }[];
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        SubmittedScore: {
            periods: {
                /** @enum {string} */
                period: "all" | "day" | "week" | "month" | "season";
                /**
                 * @description The player's value now.
                 * @example 61.25
                 */
                value: number;
                /** @description It is their first in this period, or better than before. */
                improved: boolean;
            }[];
        };
        BoardEntry: {
            /**
             * @description Equal values share a rank: 1, 2, 2, 4.
             * @example 1
             */
            rank: number;
            /** @example 1 */
            playerId: number;
            /**
             * @description Letters or digits of any script. Inside it may have spaces, `_`, `.`, hyphens, apostrophes and middle dots.
             * @example Night Owl
             */
            username: string;
            /**
             * @description Free text, or null. Show `username` when it is null.
             * @example Owl 🦉
             */
            displayName: string | null;
            /** @example 61.25 */
            value: number;
            /**
             * @description As it was submitted, or null.
             * @example {
             *       "ship": "Comet"
             *     }
             */
            details: unknown;
            /**
             * Format: date-time
             * @description When the player reached this value.
             * @example 2026-03-14T18:30:00.000Z
             */
            achievedAt: string;
        };
        PlayerEntry: {
            /**
             * @description Letter case is ignored.
             * @example fastest-lap
             */
            board: string;
            /** @example Fastest lap */
            boardName: string;
            /** @enum {string} */
            period: "all" | "day" | "week" | "month" | "season";
            /** @description When the period began. Null for `all`. */
            startsAt: string | null;
            /** @example 61.25 */
            value: number;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            achievedAt: string;
        };
        Season: {
            /** @example 1 */
            id: number;
            /** @example Spring */
            name: string;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            startsAt: string;
            /**
             * Format: date-time
             * @description The first moment after the season. The next one may start then.
             * @example 2026-03-14T18:30:00.000Z
             */
            endsAt: string;
            /**
             * @description By the server's clock.
             * @enum {string}
             */
            state: "upcoming" | "running" | "ended";
        };
        Party: {
            /** @example 1 */
            id: number;
            /**
             * @description Whoever has it can join.
             * @example 7KQ2M9XD
             */
            code: string;
            /** @example 1 */
            leaderId: number;
            /** @description In the order of joining, so the leader is first. */
            members: {
                /** @example 1 */
                playerId: number;
                /**
                 * @description Null once the player is erased.
                 * @example Night Owl
                 */
                username: string | null;
                /**
                 * @description Free text, or null. Show `username` when it is null.
                 * @example Owl 🦉
                 */
                displayName: string | null;
            }[];
            /**
             * Format: date-time
             * @description 24 hours after the party was last created, joined or queued.
             * @example 2026-03-14T18:30:00.000Z
             */
            expiresAt: string;
        };
        QueueTicket: {
            /** @enum {string} */
            state: "waiting" | "matched";
            /**
             * @description The match's number, once matched.
             * @example null
             */
            match: number | null;
        };
        Resource: {
            /**
             * @description Case is ignored.
             * @example coins
             */
            key: string;
            /** @example Coins */
            name: string;
            /**
             * @description A counter only rises, and can earn badges.
             * @enum {string}
             */
            kind: "currency" | "item" | "counter";
            /**
             * @description The most that a player can hold.
             * @example null
             */
            max: number | null;
            /**
             * @description How much a player's own token may add in a UTC day.
             * @example 500
             */
            clientGrantsPerDay: number;
        };
        Offer: {
            /**
             * @description Case is ignored.
             * @example daily
             */
            key: string;
            /** @example Daily reward */
            name: string;
            /**
             * @example {
             *       "coins": 100
             *     }
             */
            price: {
                [key: string]: number;
            };
            /**
             * @example {
             *       "coins": 100
             *     }
             */
            grants: {
                [key: string]: number;
            };
            /**
             * @description How often each player may take it.
             * @example 1
             */
            limit: number | null;
            /**
             * @description When the limit starts again: never, at midnight UTC, or then on Monday.
             * @enum {string}
             */
            limitPer: "all" | "day" | "week";
            startsAt: string | null;
            endsAt: string | null;
            /**
             * @description How much of the limit the calling player has left. Null for a key, or without a limit.
             * @example 1
             */
            remaining: number | null;
        };
        Transaction: {
            /** @example 1 */
            id: number;
            /**
             * @example {
             *       "coins": 100
             *     }
             */
            changes: {
                [key: string]: number;
            };
            /**
             * @description Who made it: the player's own token, a key, or a badge or board.
             * @enum {string}
             */
            source: "player" | "key" | "reward";
            /** @example null */
            offer: string | null;
            /** @example Finished level 3 */
            reason: string | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
            /**
             * @description The new balance of each resource that changed.
             * @example {
             *       "coins": 100
             *     }
             */
            balances: {
                [key: string]: number;
            };
        };
        LedgerEntry: {
            /** @example 1 */
            id: number;
            /**
             * @example {
             *       "coins": 100
             *     }
             */
            changes: {
                [key: string]: number;
            };
            /**
             * @description Who made it: the player's own token, a key, or a badge or board.
             * @enum {string}
             */
            source: "player" | "key" | "reward";
            /** @example null */
            offer: string | null;
            /** @example Finished level 3 */
            reason: string | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        Balance: {
            /**
             * @description Case is ignored.
             * @example coins
             */
            resource: string;
            /**
             * @description A counter only rises, and can earn badges.
             * @enum {string}
             */
            kind: "currency" | "item" | "counter";
            /** @example 250 */
            amount: number;
        };
        Badge: {
            /** @example 1 */
            id: number;
            /**
             * @description A game's reference. Letter case is ignored.
             * @example STARDRIFT1
             */
            game: string;
            /** @example Ace */
            name: string;
            /**
             * @description The total points in the game, or the value of `counter`, that earn it.
             * @example 1000
             */
            threshold: number;
            /**
             * @description An http or https URL.
             * @example https://example.com/badges/ace.png
             */
            imageUrl: string;
            /**
             * @description The counter that the threshold applies to. Null for points.
             * @example null
             */
            counter: string | null;
            /**
             * @example {
             *       "coins": 100
             *     }
             */
            grants: {
                [key: string]: number;
            };
        };
        BadgeProgress: {
            /** @example 1 */
            id: number;
            /**
             * @description A game's reference. Letter case is ignored.
             * @example STARDRIFT1
             */
            game: string;
            /** @example Ace */
            name: string;
            /**
             * @description The total points in the game, or the value of `counter`, that earn it.
             * @example 1000
             */
            threshold: number;
            /**
             * @description An http or https URL.
             * @example https://example.com/badges/ace.png
             */
            imageUrl: string;
            /**
             * @description The counter that the threshold applies to. Null for points.
             * @example null
             */
            counter: string | null;
            /**
             * @example {
             *       "coins": 100
             *     }
             */
            grants: {
                [key: string]: number;
            };
            /**
             * @description The player's points, or their `counter`.
             * @example 640
             */
            progress: number;
            /** @description Null unless the player holds it. */
            awardedAt: string | null;
        };
        GameTotals: {
            /**
             * @description A game's reference. Letter case is ignored.
             * @example STARDRIFT1
             */
            game: string;
            /** @example 12 */
            matches: number;
            /** @example 8450 */
            points: number;
            best: number | null;
            /**
             * @description Null until the player's first rated match.
             * @example 1138
             */
            rating: number | null;
            /** @description The nearest badge above these points that the player does not hold. */
            nextBadge: {
                /** @example 1 */
                id: number;
                /** @example Ace */
                name: string;
                /**
                 * @description The total points in the game, or the value of `counter`, that earn it.
                 * @example 1000
                 */
                threshold: number;
                /**
                 * @description An http or https URL.
                 * @example https://example.com/badges/ace.png
                 */
                imageUrl: string;
            } | null;
        };
        PlayerStatistics: {
            /** @example 12 */
            matches: number;
            /** @example 12 */
            games: number;
            /** @example 8450 */
            points: number;
            /**
             * Format: date-time
             * @description When these figures were last worked out.
             * @example 2026-03-14T18:30:00.000Z
             */
            computedAt: string;
        };
        GameStatistics: {
            /** @example 12 */
            matches: number;
            /** @example 12 */
            players: number;
            /** @example 8450 */
            points: number;
            /**
             * Format: date-time
             * @description When these figures were last worked out.
             * @example 2026-03-14T18:30:00.000Z
             */
            computedAt: string;
        };
        DailyFigures: {
            /**
             * Format: date
             * @example 2026-03-14
             */
            day: string;
            /**
             * @description Those who finished a match, submitted a score, wrote a save or made a transaction.
             * @example 120
             */
            players: number;
            /**
             * @description Those of them for whom it was the first day in this game.
             * @example 20
             */
            newPlayers: number;
            /**
             * @description Matches that ended on this day and are not void. Private ones count too.
             * @example 310
             */
            matches: number;
            /**
             * @description Purchases of this day that have not been refunded.
             * @example 2
             */
            purchases: number;
            /** @description The sum of those purchases in each currency, in alphabetical order. */
            revenue: {
                /** @example EUR */
                currency: string;
                /**
                 * @description An exact decimal.
                 * @example 39.98
                 */
                amount: string;
            }[];
            /**
             * @description How many of the new players played on the next day.
             * @example 8
             */
            returnedNextDay: number;
            /**
             * @description How many of the new players have played on any of the next seven days.
             * @example 11
             */
            returnedInAWeek: number;
        };
        Block: {
            /** @example 1 */
            playerId: number;
            /**
             * @description Null once the player is erased.
             * @example Night Owl
             */
            username: string | null;
            /**
             * @description Free text, or null. Show `username` when it is null.
             * @example Owl 🦉
             */
            displayName: string | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            blockedAt: string;
        };
        Conversation: {
            /** @example 1 */
            id: number;
            /** @example Friday squad */
            name: string;
            creatorId: number | null;
            memberIds: number[];
            members: {
                /** @example 1 */
                playerId: number;
                /**
                 * @description Null once the player is erased.
                 * @example Night Owl
                 */
                username: string | null;
                /**
                 * @description Free text, or null. Show `username` when it is null.
                 * @example Owl 🦉
                 */
                displayName: string | null;
            }[];
            /**
             * @description Messages after the read mark, except those of blocked players.
             * @example 2
             */
            unread: number;
            lastMessage: components["schemas"]["Message"] | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        Message: {
            /** @example 1 */
            number: number;
            /** @description Null once the sender is erased. */
            senderId: number | null;
            /**
             * @description Null if deleted, or if the sender is erased or blocked.
             * @example Rematch?
             */
            text: string | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            sentAt: string;
            /** @example null */
            deletedAt: string | null;
        };
        Sanction: {
            /** @enum {string} */
            kind: "ban" | "mute";
            /**
             * @description Null once the player is erased.
             * @example Spam
             */
            reason: string | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            from: string;
            until: string | null;
            /**
             * @description When it was lifted or replaced before its end.
             * @example null
             */
            liftedAt: string | null;
        };
        ReportReceipt: {
            /** @example 1 */
            id: number;
            /** @description Null once the reporter is erased. */
            reporterId: number | null;
            /** @example 2 */
            playerId: number;
            /** @example Rude in chat */
            reason: string;
            conversationId: number | null;
            messageNumber: number | null;
            /** @example null */
            game: string | null;
            /** @example null */
            match: number | null;
            /** @enum {string} */
            state: "open" | "closed";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        Report: {
            /** @example 1 */
            id: number;
            /** @description Null once the reporter is erased. */
            reporterId: number | null;
            /** @example 2 */
            playerId: number;
            /** @example Rude in chat */
            reason: string;
            conversationId: number | null;
            messageNumber: number | null;
            /** @example null */
            game: string | null;
            /** @example null */
            match: number | null;
            /** @enum {string} */
            state: "open" | "closed";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
            /**
             * @description Null once the player is erased.
             * @example Night Owl
             */
            username: string | null;
            /**
             * @description Null once the player is erased.
             * @example Night Owl
             */
            reporterUsername: string | null;
            /**
             * @description The message's text when it was reported. Null without a message, and after 90 days.
             * @example You are all useless
             */
            evidence: string | null;
            /** @example null */
            note: string | null;
            /** @example null */
            closedAt: string | null;
        };
        LiveTicket: {
            /**
             * @description A WebSocket address, good once and for a minute. Keep it as secret as a token.
             * @example wss://example.com/live?ticket=got_7Hq2
             */
            url: string;
        };
        AuditEntry: {
            /** @example 1 */
            id: number;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            at: string;
            /**
             * @description 0 is `GAMEON_ADMIN_KEY`.
             * @example 2
             */
            keyId: number;
            /** @example Support, night shift */
            keyName: string;
            /**
             * @description The route's `operationId`.
             * @example setPlayerState
             */
            action: string;
            /** @description The player in the path, a report's subject or a deleted message's sender. */
            playerId: number | null;
            /**
             * @description Null once the player is erased.
             * @example Night Owl
             */
            username: string | null;
            /**
             * @description The request's path fields and body, without secrets. Empty once the player is erased.
             * @example {
             *       "id": 7,
             *       "state": "banned",
             *       "reason": "Cheating"
             *     }
             */
            details: {
                [key: string]: unknown;
            };
        };
        RevealedWebhook: {
            /** @example 1 */
            id: number;
            /** @example https://example.com/gameon */
            url: string;
            /**
             * @example [
             *       "match.finished"
             *     ]
             */
            types: string[];
            /** @description While it is paused, its events are kept and none is sent. */
            paused: boolean;
            /**
             * @description Whether its latest attempts all failed.
             * @example false
             */
            failing: boolean;
            /** @example null */
            failingSince: string | null;
            /** @example null */
            lastError: string | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
            /**
             * @description Shown this once.
             * @example whsec_…
             */
            secret: string;
        };
        Webhook: {
            /** @example 1 */
            id: number;
            /** @example https://example.com/gameon */
            url: string;
            /**
             * @example [
             *       "match.finished"
             *     ]
             */
            types: string[];
            /** @description While it is paused, its events are kept and none is sent. */
            paused: boolean;
            /**
             * @description Whether its latest attempts all failed.
             * @example false
             */
            failing: boolean;
            /** @example null */
            failingSince: string | null;
            /** @example null */
            lastError: string | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        DeliveryStatus: {
            /** @example 1 */
            id: number;
            /**
             * @description The `webhook-id` of every attempt.
             * @example msg_…
             */
            messageId: string;
            /** @example match.finished */
            type: string;
            /**
             * @description It is `pending` until it is delivered or given up.
             * @enum {string}
             */
            state: "pending" | "delivered" | "failed";
            attempts: number;
            lastAttemptAt: string | null;
            /**
             * @description Null if the last attempt had no answer.
             * @example 204
             */
            lastStatus: number | null;
            /** @example null */
            lastError: string | null;
            /** @example null */
            nextAttemptAt: string | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        Delivery: {
            /** @example 1 */
            id: number;
            /**
             * @description The `webhook-id` of every attempt.
             * @example msg_…
             */
            messageId: string;
            /** @example match.finished */
            type: string;
            data: {
                [key: string]: unknown;
            };
            /**
             * @description It is `pending` until it is delivered or given up.
             * @enum {string}
             */
            state: "pending" | "delivered" | "failed";
            attempts: number;
            lastAttemptAt: string | null;
            /**
             * @description Null if the last attempt had no answer.
             * @example 204
             */
            lastStatus: number | null;
            /** @example null */
            lastError: string | null;
            /** @example null */
            nextAttemptAt: string | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        RpgGame: {
            /** @example 1 */
            id: number;
            /** @example K7MWXA3DRT9E */
            token: string;
            /** @enum {string} */
            state: "lobby" | "starting" | "active" | "inactive" | "finished";
            ending: ("victory" | "defeat" | "stopped") | null;
            /** @example 80351110224678912 */
            hostId: string;
            channelId: string | null;
            campaignId: number | null;
            /** @description 0 until play begins. */
            round: number;
            users: {
                /** @example 80351110224678912 */
                discordId: string;
                ready: boolean;
                /** @description False for one who has left a started game, and may come back. */
                present: boolean;
                character: {
                    /** @example 1 */
                    id: number;
                    name: string;
                    class: string;
                    race: string;
                } | null;
            }[];
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
            finishedAt: string | null;
        };
        RpgView: {
            /** @enum {string} */
            state: "lobby" | "starting" | "active" | "inactive" | "finished";
            ending: ("victory" | "defeat" | "stopped") | null;
            round: number;
            /** @description The character whom the game waits for. */
            turn: {
                entityId: number;
                name: string;
                discordId: string;
            } | null;
            party: {
                entityId: number;
                name: string;
                discordId: string;
                present: boolean;
                alive: boolean;
                letter: string;
                label: string;
                class: string;
                race: string;
                alignment: string;
                backstory: string;
            }[];
            /** @description With `freeWalking`, and no enemy about: any character may act, and nothing costs action points. */
            exploring: boolean;
            /** @description The optional rules that are on. */
            rules: ("freeWalking" | "passFriends" | "autoEndTurn" | "lateJoining" | "revival" | "sharedKnowledge" | "scaleEnemies")[];
            /** @description How the story began. */
            opening: string | null;
            /** @description Those that are set. For the game master only. */
            flags?: string[];
            /** @description Those that the party has noticed, or all for the game master. */
            traps: {
                id: number;
                x: number;
                y: number;
                range: number;
            }[];
            /** @description What speakers within reach have asked. The answers are the `choose` actions. */
            questions: {
                dialogId: number;
                speakerId: number;
                content: string;
            }[];
            /** @description Null for the game master. */
            character: components["schemas"]["RpgSheet"] | null;
            /** @description Read as `terrain[y][x]`. In sight: `#` wall, `.` floor. Remembered: `%` wall, `,` floor. A space is unknown. */
            terrain: string[];
            /** @description Those in sight, the character included. */
            entities: components["schemas"]["RpgSeenEntity"][];
            /** @description Of the merchants within reach. Prices are for one. */
            shops: {
                merchantId: number;
                money: number;
                sells: {
                    item: components["schemas"]["RpgSeenItem"];
                    amount: number;
                    price: number;
                }[];
                buys: {
                    itemId: number;
                    price: number;
                }[];
            }[];
            /** @description Each `body` can be sent as it is. Empty out of turn. */
            actions: {
                label: string;
                /** @description In action points. */
                cost: number;
                /**
                 * @description For menus. `travel` is a long move to somewhere of interest.
                 * @enum {string}
                 */
                group: "move" | "travel" | "fight" | "pack" | "give" | "shop" | "dialog" | "interact" | "turn";
                body: {
                    /** @constant */
                    type: "move";
                    x: number;
                    y: number;
                } | {
                    /** @constant */
                    type: "attack";
                    /**
                     * @description An entity that the character sees.
                     * @example 1
                     */
                    targetId: number;
                } | {
                    /** @constant */
                    type: "use_skill";
                    /** @example 1 */
                    skillId: number;
                    /**
                     * @description The character itself if left out.
                     * @example 1
                     */
                    targetId?: number;
                } | {
                    /** @constant */
                    type: "use_item";
                    /** @example 1 */
                    itemId: number;
                    /**
                     * @description The character itself if left out.
                     * @example 1
                     */
                    targetId?: number;
                } | {
                    /** @constant */
                    type: "equip";
                    /** @example 1 */
                    itemId: number;
                    /**
                     * @description One that fits if left out.
                     * @enum {string}
                     */
                    slot?: "helmet" | "chest" | "legArmor" | "boots" | "leftHand" | "rightHand" | "accessory";
                } | {
                    /** @constant */
                    type: "unequip";
                    /** @enum {string} */
                    slot: "helmet" | "chest" | "legArmor" | "boots" | "leftHand" | "rightHand" | "accessory";
                } | {
                    /** @constant */
                    type: "loot";
                    /**
                     * @description An entity that the character sees.
                     * @example 1
                     */
                    targetId: number;
                } | {
                    /** @constant */
                    type: "talk";
                    /**
                     * @description An entity that the character sees.
                     * @example 1
                     */
                    targetId: number;
                } | {
                    /** @constant */
                    type: "buy";
                    /**
                     * @description An entity that the character sees.
                     * @example 1
                     */
                    targetId: number;
                    /** @example 1 */
                    itemId: number;
                    /** @description 1 if left out. */
                    amount?: number;
                } | {
                    /** @constant */
                    type: "sell";
                    /**
                     * @description An entity that the character sees.
                     * @example 1
                     */
                    targetId: number;
                    /** @example 1 */
                    itemId: number;
                    /** @description 1 if left out. */
                    amount?: number;
                } | {
                    /** @constant */
                    type: "end_turn";
                };
            }[];
            /** @description Like `actions`, and to be shown with them: opening, closing, giving, disarming and choosing. */
            moreActions: {
                label: string;
                /** @description In action points. */
                cost: number;
                /**
                 * @description For menus. `travel` is a long move to somewhere of interest.
                 * @enum {string}
                 */
                group: "move" | "travel" | "fight" | "pack" | "give" | "shop" | "dialog" | "interact" | "turn";
                body: {
                    /** @constant */
                    type: "open";
                    /**
                     * @description An entity that the character sees.
                     * @example 1
                     */
                    targetId: number;
                } | {
                    /** @constant */
                    type: "close";
                    /**
                     * @description An entity that the character sees.
                     * @example 1
                     */
                    targetId: number;
                } | {
                    /** @constant */
                    type: "give";
                    /**
                     * @description An entity that the character sees.
                     * @example 1
                     */
                    targetId: number;
                    /** @example 1 */
                    itemId: number;
                    /** @description 1 if left out. */
                    amount?: number;
                } | {
                    /** @constant */
                    type: "disarm";
                    /** @example 1 */
                    trapId: number;
                } | {
                    /** @constant */
                    type: "choose";
                    /** @example 1 */
                    dialogId: number;
                    /** @description Counted from 1. */
                    choice: number;
                };
            }[];
        };
        RpgSheet: {
            id: number;
            name: string;
            sprite: string | null;
            x: number;
            y: number;
            class: string;
            race: string;
            alignment: string;
            backstory: string;
            level: number;
            experience: number;
            /** @description The experience that the next level takes. */
            nextLevelAt: number | null;
            hp: number;
            actionPoints: number;
            /** @description Action points that its next turn will lack. */
            stun: number;
            money: number;
            /** @description With worn items. `hp` and `actionPoints` are the maxima. */
            attributes: {
                hp: number;
                strength: number;
                dexterity: number;
                intelligence: number;
                charisma: number;
                perception: number;
                initiative: number;
                actionPoints: number;
            };
            /** @enum {string} */
            attackAttribute: "strength" | "dexterity" | "intelligence";
            armor: number;
            sight: number;
            attackRange: number;
            pack: {
                item: components["schemas"]["RpgSeenItem"];
                amount: number;
            }[];
            equipment: {
                helmet: components["schemas"]["RpgSeenItem"] | null;
                chest: components["schemas"]["RpgSeenItem"] | null;
                legArmor: components["schemas"]["RpgSeenItem"] | null;
                boots: components["schemas"]["RpgSeenItem"] | null;
                leftHand: components["schemas"]["RpgSeenItem"] | null;
                rightHand: components["schemas"]["RpgSeenItem"] | null;
                accessory: components["schemas"]["RpgSeenItem"] | null;
            };
            skills: {
                id: number;
                name: string;
                /** @enum {string} */
                effect: "heal" | "harm" | "energize" | "stun";
                power: number;
                range: number;
                cost: number;
                cooldown: number;
                powerDice?: string | null;
                ready: boolean;
                readyInRound: number;
            }[];
        };
        RpgSeenItem: {
            id: number;
            name: string;
            sprite: string | null;
            fits: ("helmet" | "chest" | "legArmor" | "boots" | "hand" | "twoHands" | "accessory") | null;
            damage: number;
            armor: number;
            range: number;
            effect: ("heal" | "harm" | "energize" | "stun") | null;
            power: number;
            basePrice: number;
            description?: string | null;
            damageDice?: string | null;
            powerDice?: string | null;
            hp: number;
            strength: number;
            dexterity: number;
            intelligence: number;
            charisma: number;
            perception: number;
            initiative: number;
            actionPoints: number;
        };
        RpgSeenEntity: {
            id: number;
            name: string;
            sprite: string | null;
            x: number;
            y: number;
            /** @description Its token on the map, for the whole game. */
            letter: string;
            /** @description Its name, with its letter if another has that name. */
            label: string;
            description?: string;
            /** @enum {string} */
            kind?: "door" | "chest";
            /**
             * @description Of a door or a chest.
             * @enum {string}
             */
            state?: "open" | "shut" | "locked";
            blocks: boolean;
            creature: {
                /** @enum {string} */
                role: "player" | "enemy" | "merchant" | "npc";
                level: number;
                hp: number;
                maxHp: number;
                lootable: boolean;
            } | null;
        };
        RpgActionResult: {
            /** @description What the character saw, in order, with the enemies' turns that followed. */
            happenings: components["schemas"]["RpgHappening"][];
            /** @description Too much happened for one answer. The log has the rest. */
            truncated: boolean;
            /** @enum {string} */
            state: "lobby" | "starting" | "active" | "inactive" | "finished";
            ending: ("victory" | "defeat" | "stopped") | null;
            round: number;
            /** @description The character whom the game now waits for. */
            turn?: {
                entityId: number;
                name: string;
                discordId: string;
            } | null;
            /** @description With `freeWalking`, and no enemy about: any character may act, and nothing costs action points. */
            exploring?: boolean;
        };
        RpgHappening: {
            /**
             * @description Who may know it: the whole `party`, only some `witnesses`, or only the game `master`. Absent from what the first release logged.
             * @enum {string}
             */
            audience?: "party" | "witnesses" | "master";
        } & ({
            /** @constant */
            type: "turn_started";
            actorId: number;
            round: number;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "turn_ended";
            actorId: number;
            skipped: boolean;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "moved";
            actorId: number;
            /** @description The cells on which it was seen, from where it stood. */
            path: components["schemas"]["RpgCell"][];
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "attacked";
            actorId: number;
            targetId: number;
            dodge: {
                /** @description A d100. At or under `chance`, the target dodges. */
                roll: number;
                chance: number;
            };
            /** @description Null if the target dodged. */
            damage: {
                /** @description Its sides. */
                die: number;
                roll: number;
                bonus: number;
                armor: number;
                total: number;
            } | null;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "used_skill";
            skillId: number;
            actorId: number;
            targetId: number;
            /** @enum {string} */
            effect: "heal" | "harm" | "energize" | "stun";
            amount: number;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "used_item";
            itemId: number;
            actorId: number;
            targetId: number;
            /** @enum {string} */
            effect: "heal" | "harm" | "energize" | "stun";
            amount: number;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "glimpsed";
            actorId: number | null;
            targetId: number | null;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
            /** @enum {string} */
            kind?: "opening" | "joined" | "revived" | "edited" | "rolled" | "checked" | "opened" | "closed" | "gave" | "received" | "chose" | "narrated" | "hurt" | "healed" | "noticed_trap" | "disarmed" | "blocked" | "fight_began" | "fight_ended";
            roll?: components["schemas"]["RpgRoll"];
            /** @description Of a check. */
            passed?: boolean;
            itemId?: number;
            amount?: number;
        } | {
            /** @constant */
            type: "died";
            actorId: number;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "gained_level";
            actorId: number;
            level: number;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "equipped";
            actorId: number;
            itemId: number;
            /** @enum {string} */
            slot: "helmet" | "chest" | "legArmor" | "boots" | "leftHand" | "rightHand" | "accessory";
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "unequipped";
            actorId: number;
            itemId: number;
            /** @enum {string} */
            slot: "helmet" | "chest" | "legArmor" | "boots" | "leftHand" | "rightHand" | "accessory";
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "looted";
            actorId: number;
            targetId: number;
            money: number;
            items: {
                itemId: number;
                amount: number;
            }[];
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "bought";
            actorId: number;
            targetId: number;
            itemId: number;
            amount: number;
            /** @description For all of them. */
            price: number;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "sold";
            actorId: number;
            targetId: number;
            itemId: number;
            amount: number;
            /** @description For all of them. */
            price: number;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "talked";
            actorId: number;
            targetId: number;
            dialogId: number;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "event_fired";
            actorId: number;
            eventId: number;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "left";
            actorId: number;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "returned";
            actorId: number;
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        } | {
            /** @constant */
            type: "game_ended";
            /** @enum {string} */
            ending: "victory" | "defeat" | "stopped";
            /** @description Ready to post. It holds names as their authors wrote them. */
            text: string;
        });
        RpgCell: {
            x: number;
            y: number;
        };
        RpgRoll: {
            dice: string;
            faces: number[];
            total: number;
        };
        RpgLogEntry: {
            /** @example 1 */
            id: number;
            happening: components["schemas"]["RpgHappening"];
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        RpgCampaign: {
            /** @example 1 */
            id: number;
            name: string;
            /** @default  */
            description: string;
            /** @description Told to the party as play begins. */
            opening?: string;
            /**
             * @description The optional rules to play by. A game can overrule each.
             * @example all
             */
            rules?: "all" | {
                /** @description With no enemy about, anybody may act, and nothing costs action points. */
                freeWalking?: boolean;
                /** @description Characters walk through one another, and swap places. */
                passFriends?: boolean;
                /** @description A turn with nothing left to do ends by itself. */
                autoEndTurn?: boolean;
                /** @description A user may join after the start. */
                lateJoining?: boolean;
                /** @description The fallen get up once a fight is over. */
                revival?: boolean;
                /** @description The whole party learns what one character witnesses and explores. */
                sharedKnowledge?: boolean;
                /** @description Enemies grow with the party. */
                scaleEnemies?: boolean;
            };
            classes: {
                [key: string]: {
                    /** @default  */
                    description: string;
                    /** @default null */
                    sprite: string | null;
                    attributes: {
                        /** @default 20 */
                        hp: number;
                        /** @default 3 */
                        strength: number;
                        /** @default 3 */
                        dexterity: number;
                        /** @default 3 */
                        intelligence: number;
                        /** @default 3 */
                        charisma: number;
                        /** @default 5 */
                        perception: number;
                        /** @default 3 */
                        initiative: number;
                        /** @default 6 */
                        actionPoints: number;
                    };
                    /**
                     * @default strength
                     * @enum {string}
                     */
                    attackAttribute: "strength" | "dexterity" | "intelligence";
                    /**
                     * @description Item names, by slot. These come on top of the pack.
                     * @default {}
                     */
                    equipment: {
                        helmet?: string | null;
                        chest?: string | null;
                        legArmor?: string | null;
                        boots?: string | null;
                        leftHand?: string | null;
                        rightHand?: string | null;
                        accessory?: string | null;
                    };
                    /** @default 0 */
                    money: number;
                    /**
                     * @description Amounts, by item name.
                     * @default {}
                     */
                    pack: {
                        [key: string]: number;
                    };
                    /** @default [] */
                    skills: string[];
                };
            };
            races: {
                [key: string]: {
                    /** @default  */
                    description: string;
                    /** @description Added to the class's. */
                    attributes: {
                        /** @default 0 */
                        hp: number;
                        /** @default 0 */
                        strength: number;
                        /** @default 0 */
                        dexterity: number;
                        /** @default 0 */
                        intelligence: number;
                        /** @default 0 */
                        charisma: number;
                        /** @default 0 */
                        perception: number;
                        /** @default 0 */
                        initiative: number;
                        /** @default 0 */
                        actionPoints: number;
                    };
                    /** @default 0 */
                    money: number;
                    /**
                     * @description Amounts, by item name.
                     * @default {}
                     */
                    pack: {
                        [key: string]: number;
                    };
                    /** @default [] */
                    skills: string[];
                };
            };
            /** @default {} */
            items: {
                [key: string]: {
                    /** @default null */
                    sprite: string | null;
                    /**
                     * @description Where it is worn. Null if it cannot be.
                     * @default null
                     */
                    fits: ("helmet" | "chest" | "legArmor" | "boots" | "hand" | "twoHands" | "accessory") | null;
                    /**
                     * @description The sides of a weapon's damage die, or 0.
                     * @default 0
                     */
                    damage: number;
                    /** @default 0 */
                    armor: number;
                    /**
                     * @description How far a weapon or an effect reaches.
                     * @default 1
                     */
                    range: number;
                    /**
                     * @description What using one up does.
                     * @default null
                     */
                    effect: ("heal" | "harm" | "energize" | "stun") | null;
                    /**
                     * @description The strength of its effect.
                     * @default 0
                     */
                    power: number;
                    /** @default 0 */
                    basePrice: number;
                    /** @default 0 */
                    hp: number;
                    /** @default 0 */
                    strength: number;
                    /** @default 0 */
                    dexterity: number;
                    /** @default 0 */
                    intelligence: number;
                    /** @default 0 */
                    charisma: number;
                    /** @default 0 */
                    perception: number;
                    /** @default 0 */
                    initiative: number;
                    /** @default 0 */
                    actionPoints: number;
                    description?: string | null;
                    /** @description Rolled in place of the `damage` die. */
                    damageDice?: string | null;
                    /** @description Rolled in place of `power`. */
                    powerDice?: string | null;
                };
            };
            /** @default {} */
            skills: {
                [key: string]: {
                    /** @enum {string} */
                    effect: "heal" | "harm" | "energize" | "stun";
                    /** @default 1 */
                    power: number;
                    /** @default 1 */
                    range: number;
                    /**
                     * @description In action points.
                     * @default 3
                     */
                    cost: number;
                    /**
                     * @description The rounds that it rests after the one in which it is used.
                     * @default 0
                     */
                    cooldown: number;
                    /** @description Rolled in place of `power`. */
                    powerDice?: string | null;
                };
            };
            /** @default {} */
            creatures: {
                [key: string]: {
                    /**
                     * @description Only an enemy takes turns. A merchant sells its pack.
                     * @default enemy
                     * @enum {string}
                     */
                    role: "enemy" | "merchant" | "npc";
                    /** @default 1 */
                    level: number;
                    /** @default null */
                    sprite: string | null;
                    attributes: {
                        /** @default 20 */
                        hp: number;
                        /** @default 3 */
                        strength: number;
                        /** @default 3 */
                        dexterity: number;
                        /** @default 3 */
                        intelligence: number;
                        /** @default 3 */
                        charisma: number;
                        /** @default 5 */
                        perception: number;
                        /** @default 3 */
                        initiative: number;
                        /** @default 6 */
                        actionPoints: number;
                    };
                    /**
                     * @default strength
                     * @enum {string}
                     */
                    attackAttribute: "strength" | "dexterity" | "intelligence";
                    /**
                     * @description Item names, by slot. These come on top of the pack.
                     * @default {}
                     */
                    equipment: {
                        helmet?: string | null;
                        chest?: string | null;
                        legArmor?: string | null;
                        boots?: string | null;
                        leftHand?: string | null;
                        rightHand?: string | null;
                        accessory?: string | null;
                    };
                    /** @default 0 */
                    money: number;
                    /**
                     * @description Amounts, by item name.
                     * @default {}
                     */
                    pack: {
                        [key: string]: number;
                    };
                    /** @default [] */
                    skills: string[];
                    /** @description What its death makes available. */
                    unlocks: {
                        /** @default [] */
                        events: string[];
                        /** @default [] */
                        dialogs: string[];
                    };
                    /**
                     * @description Cells to place it on, besides those that the legend gives. The top left is 0, 0.
                     * @default []
                     */
                    at: {
                        x: number;
                        y: number;
                    }[];
                    description?: string;
                    /** @description The flags that its death sets. */
                    sets?: string[];
                };
            };
            /** @default {} */
            objects: {
                [key: string]: {
                    /** @default null */
                    sprite: string | null;
                    /**
                     * @description It blocks the way. No two solid things may share a cell.
                     * @default true
                     */
                    solid: boolean;
                    /**
                     * @description Cells to place it on, besides those that the legend gives. The top left is 0, 0.
                     * @default []
                     */
                    at: {
                        x: number;
                        y: number;
                    }[];
                    description?: string;
                    /**
                     * @description A shut door blocks the way and the view.
                     * @enum {string}
                     */
                    kind?: "door" | "chest";
                    /** @description Any one of these opens it. */
                    lock?: {
                        /** @description An item, which is not used up. */
                        key?: string;
                        /**
                         * @description Once this is set, it is no longer locked.
                         * @example gate open
                         */
                        flag?: string;
                        /** @description Each character may try this once. */
                        check?: {
                            /** @enum {string} */
                            attribute: "strength" | "dexterity" | "intelligence" | "charisma" | "perception";
                            difficulty: number;
                        };
                    };
                    /** @description Of a chest. Whoever opens it takes them. */
                    contents?: {
                        money?: number;
                        /** @description Amounts, by item name. */
                        pack?: {
                            [key: string]: number;
                        };
                    };
                    /** @description The flags that opening it sets. */
                    sets?: string[];
                };
            };
            map: {
                /** @description `#` is wall, `.` floor and `@` the one start. Rows are equally long, in Unicode code points. */
                rows: string[];
                /**
                 * @description What the other characters stand for.
                 * @default {}
                 */
                legend: {
                    [key: string]: {
                        /**
                         * @description Make a space `wall` to leave the outside of the map blank.
                         * @default floor
                         * @enum {string}
                         */
                        terrain: "floor" | "wall";
                        /** @default false */
                        start: boolean;
                        creature?: string;
                        object?: string;
                        event?: string;
                    };
                };
            };
            /**
             * @description Each must be on the map. One that is placed on several cells fires once at each.
             * @default {}
             */
            events: {
                [key: string]: {
                    content: string;
                    /**
                     * @description How near a character must come, walls or not.
                     * @default 1
                     */
                    range: number;
                    /**
                     * @description Unless given: `not_available` if anything unlocks it, and otherwise `available`.
                     * @enum {string}
                     */
                    status?: "available" | "not_available";
                    unlocks: {
                        /** @default [] */
                        events: string[];
                        /** @default [] */
                        dialogs: string[];
                    };
                    /**
                     * @description It ends the game in victory.
                     * @default false
                     */
                    wins: boolean;
                    /**
                     * @description Cells to place it on, besides those that the legend gives. The top left is 0, 0.
                     * @default []
                     */
                    at: {
                        x: number;
                        y: number;
                    }[];
                    /** @description Only while all of these flags are set. */
                    when?: string[];
                    /** @description Only while none of these flags is set. */
                    unless?: string[];
                    /** @description The flags that it sets. */
                    sets?: string[];
                    trap?: {
                        /** @example 1d8+2 */
                        damage: string;
                        /** @description Noticed if 10 plus perception comes to this, and disarmed by a check of dexterity. */
                        difficulty: number;
                    };
                };
            };
            /**
             * @description A speaker's are played in the order written, except that names which are whole numbers come first.
             * @default {}
             */
            dialogs: {
                [key: string]: {
                    /** @description A creature or object that is placed exactly once. */
                    speaker: string;
                    content: string;
                    /**
                     * @description Unless given: `not_available` if anything unlocks it, and otherwise `available`.
                     * @enum {string}
                     */
                    status?: "available" | "not_available";
                    unlocks: {
                        /** @default [] */
                        events: string[];
                        /** @default [] */
                        dialogs: string[];
                    };
                    /** @description Only while all of these flags are set. */
                    when?: string[];
                    /** @description Only while none of these flags is set. */
                    unless?: string[];
                    /** @description The flags that it sets. */
                    sets?: string[];
                    /** @description The answers, of which the party gives one. */
                    choices?: {
                        label: string;
                        /** @description Only while all of these flags are set. */
                        when?: string[];
                        /** @description Only while none of these flags is set. */
                        unless?: string[];
                        /** @description Only a character who can pay this has the choice. */
                        price?: {
                            money?: number;
                            /** @description Amounts, by item name. */
                            pack?: {
                                [key: string]: number;
                            };
                        };
                        /** @description Passed if a d20 plus the attribute comes to the difficulty. */
                        check?: {
                            /** @enum {string} */
                            attribute: "strength" | "dexterity" | "intelligence" | "charisma" | "perception";
                            difficulty: number;
                        };
                        /** @description What follows, unless a check is failed. */
                        success: {
                            content: string;
                            /** @example 1d8+2 */
                            damage?: string;
                            /** @example 1d8+2 */
                            healing?: string;
                            gives?: {
                                money?: number;
                                /** @description Amounts, by item name. */
                                pack?: {
                                    [key: string]: number;
                                };
                            };
                            /** @description The flags that it sets. */
                            sets?: string[];
                            /**
                             * @description The speaker's role from now on.
                             * @enum {string}
                             */
                            becomes?: "enemy" | "merchant" | "npc";
                            wins?: boolean;
                        };
                        failure?: {
                            content: string;
                            /** @example 1d8+2 */
                            damage?: string;
                            /** @example 1d8+2 */
                            healing?: string;
                            gives?: {
                                money?: number;
                                /** @description Amounts, by item name. */
                                pack?: {
                                    [key: string]: number;
                                };
                            };
                            /** @description The flags that it sets. */
                            sets?: string[];
                            /**
                             * @description The speaker's role from now on.
                             * @enum {string}
                             */
                            becomes?: "enemy" | "merchant" | "npc";
                            wins?: boolean;
                        };
                    }[];
                };
            };
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
            /** @description Why it cannot be won, and likely slips: up to 50, the gravest first. Absent if there are none. */
            warnings?: components["schemas"]["RpgCampaignWarning"][];
        };
        RpgCampaignWarning: {
            /** @enum {string} */
            kind: "unwinnable" | "unreachable" | "slip";
            /** @description As in the `errors` of a refusal. */
            path: string;
            message: string;
        };
        RpgCampaignSummary: {
            /** @example 1 */
            id: number;
            name: string;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        RpgCampaignCheck: {
            faults: components["schemas"]["RpgCampaignRemark"][];
            warnings: {
                path: string;
                message: string;
                line: number;
                column: number;
                /** @enum {string} */
                kind?: "unwinnable" | "unreachable" | "slip";
            }[];
            /** @description The body that stores the campaign. Null if it has a fault. */
            json: string | null;
        };
        RpgCampaignRemark: {
            path: string;
            message: string;
            line: number;
            column: number;
        };
        RpgCampaignChoices: {
            /** @example 1 */
            id: number;
            name: string;
            classes: {
                [key: string]: {
                    /** @default  */
                    description: string;
                    /** @default null */
                    sprite: string | null;
                    attributes: {
                        /** @default 20 */
                        hp: number;
                        /** @default 3 */
                        strength: number;
                        /** @default 3 */
                        dexterity: number;
                        /** @default 3 */
                        intelligence: number;
                        /** @default 3 */
                        charisma: number;
                        /** @default 5 */
                        perception: number;
                        /** @default 3 */
                        initiative: number;
                        /** @default 6 */
                        actionPoints: number;
                    };
                    /**
                     * @default strength
                     * @enum {string}
                     */
                    attackAttribute: "strength" | "dexterity" | "intelligence";
                    /**
                     * @description Item names, by slot. These come on top of the pack.
                     * @default {}
                     */
                    equipment: {
                        helmet?: string | null;
                        chest?: string | null;
                        legArmor?: string | null;
                        boots?: string | null;
                        leftHand?: string | null;
                        rightHand?: string | null;
                        accessory?: string | null;
                    };
                    /** @default 0 */
                    money: number;
                    /**
                     * @description Amounts, by item name.
                     * @default {}
                     */
                    pack: {
                        [key: string]: number;
                    };
                    /** @default [] */
                    skills: string[];
                };
            };
            races: {
                [key: string]: {
                    /** @default  */
                    description: string;
                    /** @description Added to the class's. */
                    attributes: {
                        /** @default 0 */
                        hp: number;
                        /** @default 0 */
                        strength: number;
                        /** @default 0 */
                        dexterity: number;
                        /** @default 0 */
                        intelligence: number;
                        /** @default 0 */
                        charisma: number;
                        /** @default 0 */
                        perception: number;
                        /** @default 0 */
                        initiative: number;
                        /** @default 0 */
                        actionPoints: number;
                    };
                    /** @default 0 */
                    money: number;
                    /**
                     * @description Amounts, by item name.
                     * @default {}
                     */
                    pack: {
                        [key: string]: number;
                    };
                    /** @default [] */
                    skills: string[];
                };
            };
        };
        RpgItem: {
            /** @example 1 */
            id: number;
            /** @example Boat hook */
            name: string;
            /** @default null */
            sprite: string | null;
            /**
             * @description Where it is worn. Null if it cannot be.
             * @default null
             */
            fits: ("helmet" | "chest" | "legArmor" | "boots" | "hand" | "twoHands" | "accessory") | null;
            /**
             * @description The sides of a weapon's damage die, or 0.
             * @default 0
             */
            damage: number;
            /** @default 0 */
            armor: number;
            /**
             * @description How far a weapon or an effect reaches.
             * @default 1
             */
            range: number;
            /**
             * @description What using one up does.
             * @default null
             */
            effect: ("heal" | "harm" | "energize" | "stun") | null;
            /**
             * @description The strength of its effect.
             * @default 0
             */
            power: number;
            /** @default 0 */
            basePrice: number;
            /** @default 0 */
            hp: number;
            /** @default 0 */
            strength: number;
            /** @default 0 */
            dexterity: number;
            /** @default 0 */
            intelligence: number;
            /** @default 0 */
            charisma: number;
            /** @default 0 */
            perception: number;
            /** @default 0 */
            initiative: number;
            /** @default 0 */
            actionPoints: number;
            description?: string | null;
            /** @description Rolled in place of the `damage` die. */
            damageDice?: string | null;
            /** @description Rolled in place of `power`. */
            powerDice?: string | null;
        };
        RpgSkill: {
            /** @example 1 */
            id: number;
            /** @example Mend */
            name: string;
            /** @enum {string} */
            effect: "heal" | "harm" | "energize" | "stun";
            /** @default 1 */
            power: number;
            /** @default 1 */
            range: number;
            /**
             * @description In action points.
             * @default 3
             */
            cost: number;
            /**
             * @description The rounds that it rests after the one in which it is used.
             * @default 0
             */
            cooldown: number;
            /** @description Rolled in place of `power`. */
            powerDice?: string | null;
        };
        RpgEntity: {
            /** @example 1 */
            id: number;
            name: string;
            x: number;
            y: number;
            sprite: string | null;
            solid: boolean;
            skills: {
                /** @example 1 */
                skillId: number;
                readyInRound: number;
            }[];
            unlocks: {
                events: number[];
                dialogs: number[];
            };
            creature: {
                /** @enum {string} */
                role: "player" | "enemy" | "merchant" | "npc";
                level: number;
                experience: number;
                attributes: {
                    [key: string]: number;
                };
                /** @enum {string} */
                attackAttribute: "strength" | "dexterity" | "intelligence";
                hp: number;
                actionPoints: number;
                stun: number;
                money: number;
                /** @description Where an enemy last saw a player. */
                lastSighting: {
                    x: number;
                    y: number;
                } | null;
                pack: {
                    /** @example 1 */
                    itemId: number;
                    amount: number;
                }[];
                equipment: {
                    [key: string]: number | null;
                };
                player: {
                    /** @example 80351110224678912 */
                    discordId: string;
                    present: boolean;
                    class: string;
                    race: string;
                    alignment: string;
                    backstory: string;
                } | null;
            } | null;
            description?: string;
            /** @description The flags that it sets. */
            sets?: string[];
            /** @enum {string} */
            kind?: "door" | "chest";
            open?: boolean;
            lock?: {
                /**
                 * @description An item, which is not used up.
                 * @example 1
                 */
                keyId?: number;
                /**
                 * @description Once this is set, it is no longer locked.
                 * @example gate open
                 */
                flag?: string;
                /** @description Each character may try this once. */
                check?: {
                    /** @enum {string} */
                    attribute: "strength" | "dexterity" | "intelligence" | "charisma" | "perception";
                    difficulty: number;
                };
            };
            contents?: {
                /** @default 0 */
                money: number;
                /** @default [] */
                pack: {
                    /** @example 1 */
                    itemId: number;
                    amount: number;
                }[];
            };
        };
        RpgEvent: {
            /** @example 1 */
            id: number;
            x: number;
            y: number;
            content: string;
            range: number;
            /** @enum {string} */
            status: "available" | "not_available";
            fired: boolean;
            unlocks: {
                events: number[];
                dialogs: number[];
            };
            wins: boolean;
            /** @description Only while all of these flags are set. */
            when?: string[];
            /** @description Only while none of these flags is set. */
            unless?: string[];
            /** @description The flags that it sets. */
            sets?: string[];
            trap?: {
                /** @example 1d8+2 */
                damage: string;
                /** @description Noticed if 10 plus perception comes to this, and disarmed by a check of dexterity. */
                difficulty: number;
                noticed?: boolean;
            };
        };
        RpgDialog: {
            /** @example 1 */
            id: number;
            /** @example 1 */
            speakerId: number;
            /** @description Null for whichever player comes first. */
            listenerId: number | null;
            content: string;
            /** @enum {string} */
            status: "available" | "not_available" | "used";
            unlocks: {
                events: number[];
                dialogs: number[];
            };
            /** @description Only while all of these flags are set. */
            when?: string[];
            /** @description Only while none of these flags is set. */
            unless?: string[];
            /** @description The flags that it sets. */
            sets?: string[];
            /** @description The answers, of which the party gives one. */
            choices?: {
                label: string;
                /** @description Only while all of these flags are set. */
                when?: string[];
                /** @description Only while none of these flags is set. */
                unless?: string[];
                /** @description Only a character who can pay this has the choice. */
                price?: {
                    /** @default 0 */
                    money: number;
                    /** @default [] */
                    pack: {
                        /** @example 1 */
                        itemId: number;
                        amount: number;
                    }[];
                };
                /** @description Passed if a d20 plus the attribute comes to the difficulty. */
                check?: {
                    /** @enum {string} */
                    attribute: "strength" | "dexterity" | "intelligence" | "charisma" | "perception";
                    difficulty: number;
                };
                /** @description What follows, unless a check is failed. */
                success: {
                    content: string;
                    /** @example 1d8+2 */
                    damage?: string;
                    /** @example 1d8+2 */
                    healing?: string;
                    gives?: {
                        /** @default 0 */
                        money: number;
                        /** @default [] */
                        pack: {
                            /** @example 1 */
                            itemId: number;
                            amount: number;
                        }[];
                    };
                    /** @description The flags that it sets. */
                    sets?: string[];
                    /**
                     * @description The speaker's role from now on.
                     * @enum {string}
                     */
                    becomes?: "enemy" | "merchant" | "npc";
                    wins?: boolean;
                };
                failure?: {
                    content: string;
                    /** @example 1d8+2 */
                    damage?: string;
                    /** @example 1d8+2 */
                    healing?: string;
                    gives?: {
                        /** @default 0 */
                        money: number;
                        /** @default [] */
                        pack: {
                            /** @example 1 */
                            itemId: number;
                            amount: number;
                        }[];
                    };
                    /** @description The flags that it sets. */
                    sets?: string[];
                    /**
                     * @description The speaker's role from now on.
                     * @enum {string}
                     */
                    becomes?: "enemy" | "merchant" | "npc";
                    wins?: boolean;
                };
            }[];
            /** @description It has been spoken, and waits for a choice. */
            asked?: boolean;
        };
        DominoSet: {
            /** @example 1 */
            id: number;
            maxPips: number;
            tiles: components["schemas"]["Tile"][];
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        /**
         * @example [
         *       6,
         *       1
         *     ]
         */
        Tile: [
            number,
            number
        ];
        DominoSearch: {
            /** @example 1 */
            id: number;
            /** @example 1 */
            setId: number;
            /** @enum {string} */
            mode: "longest" | "all";
            /** @example 15 */
            longestLength: number;
            /** @description Null for `longest`, and where counting is out of reach. */
            total: string | null;
            countsByLength: {
                [key: string]: string;
            } | null;
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            createdAt: string;
        };
        DominoChain: {
            /** @example 1 */
            length: number;
            /** @description Each turned the way it lies. */
            tiles: components["schemas"]["Tile"][];
        };
        /** @description What a WebSocket receives. Later versions may add types: ignore those that you do not know. */
        Frame: {
            /** @constant */
            type: "match.claimed";
            data: components["schemas"]["MatchNews"];
        } | {
            /** @constant */
            type: "match.state_changed";
            data: components["schemas"]["MatchNews"];
        } | {
            /** @constant */
            type: "turn.taken";
            data: {
                /** @example 1 */
                number: number;
                /** @example 1 */
                playerId: number;
                /** @description Left out in the rare case that it does not fit in a frame. */
                data?: unknown;
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                takenAt: string;
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                match: number;
                next: components["schemas"]["NextTurn"];
            };
        } | {
            /** @constant */
            type: "match.reported";
            data: components["schemas"]["MatchNews"];
        } | {
            /** @constant */
            type: "match.forfeited";
            data: components["schemas"]["MatchNews"];
        } | {
            /** @constant */
            type: "match.disputed";
            data: components["schemas"]["MatchNews"];
        } | {
            /** @constant */
            type: "board.reward_paid";
            data: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /**
                 * @description Letter case is ignored.
                 * @example fastest-lap
                 */
                board: string;
                /** @enum {string} */
                period: "day" | "week" | "month" | "season";
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                startsAt: string;
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                endsAt: string;
                /** @example 1 */
                playerId: number;
                rank: number;
                /**
                 * @example {
                 *       "coins": 100
                 *     }
                 */
                grants: {
                    [key: string]: number;
                };
            };
        } | {
            /** @constant */
            type: "party.changed";
            data: components["schemas"]["PartyNews"];
        } | {
            /** @constant */
            type: "match.found";
            data: components["schemas"]["MatchNews"];
        } | {
            /** @constant */
            type: "party.queued";
            data: components["schemas"]["QueuedParty"];
        } | {
            /** @constant */
            type: "balances.changed";
            data: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                playerId: number;
                /** @example 1 */
                id: number;
                /**
                 * @example {
                 *       "coins": 100
                 *     }
                 */
                changes: {
                    [key: string]: number;
                };
                /**
                 * @description Who made it: the player's own token, a key, or a badge or board.
                 * @enum {string}
                 */
                source: "player" | "key" | "reward";
                /** @example null */
                offer: string | null;
                /** @example Finished level 3 */
                reason: string | null;
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                createdAt: string;
                /**
                 * @description The new balance of each resource that changed.
                 * @example {
                 *       "coins": 100
                 *     }
                 */
                balances: {
                    [key: string]: number;
                };
            };
        } | {
            /** @constant */
            type: "badge.awarded";
            data: components["schemas"]["Award"];
        } | {
            /** @constant */
            type: "friend.requested";
            data: components["schemas"]["Friend"];
        } | {
            /** @constant */
            type: "friend.accepted";
            data: components["schemas"]["Friend"];
        } | {
            /** @constant */
            type: "message.created";
            data: {
                /** @example 1 */
                number: number;
                /** @description Null once the sender is erased. */
                senderId: number | null;
                /**
                 * @description Null if deleted, or if the sender is erased or blocked.
                 * @example Rematch?
                 */
                text: string | null;
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                sentAt: string;
                /** @example null */
                deletedAt: string | null;
                /** @example 1 */
                conversationId: number;
            };
        } | {
            /** @constant */
            type: "pong";
        };
        /** @description What a webhook receives. `timestamp` is when it happened. */
        WebhookEvent: {
            /** @constant */
            type: "player.created";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @example 1 */
                playerId: number;
                /**
                 * @description Letters or digits of any script. Inside it may have spaces, `_`, `.`, hyphens, apostrophes and middle dots.
                 * @example Night Owl
                 */
                username: string;
            };
        } | {
            /** @constant */
            type: "player.erased";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @example 1 */
                playerId: number;
            };
        } | {
            /** @constant */
            type: "player.state_changed";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @example 1 */
                playerId: number;
                /** @enum {string} */
                state: "active" | "inactive" | "banned";
                reason: string | null;
            };
        } | {
            /** @constant */
            type: "purchase.recorded";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: components["schemas"]["Purchase"];
        } | {
            /** @constant */
            type: "purchase.refunded";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: components["schemas"]["Purchase"];
        } | {
            /** @constant */
            type: "match.claimed";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                number: number;
                /** @enum {string} */
                state: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
                /** @example null */
                voidedAt: string | null;
            };
        } | {
            /** @constant */
            type: "match.state_changed";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                number: number;
                /** @enum {string} */
                state: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
                /** @example null */
                voidedAt: string | null;
            };
        } | {
            /** @constant */
            type: "match.finished";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                number: number;
                /** @enum {string} */
                kind: "single" | "multiplayer";
                /** @enum {string} */
                state: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
                mode: string | null;
                /**
                 * @description A player made it. It counts only in the daily figures.
                 * @example false
                 */
                private: boolean;
                startedAt: string | null;
                endedAt: string | null;
                /**
                 * @description How a match with turns finished.
                 * @example null
                 */
                endedBy: ("agreement" | "resignation" | "deadline" | "key") | null;
                players: {
                    /** @example 1 */
                    playerId: number;
                    score: number | null;
                    /** @example null */
                    team: number | null;
                    /**
                     * @description Their side resigned or missed a deadline.
                     * @example false
                     */
                    forfeited: boolean;
                }[];
            };
        } | {
            /** @constant */
            type: "turn.taken";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /** @example 1 */
                number: number;
                /** @example 1 */
                playerId: number;
                /** @description Left out in the rare case that it does not fit in a frame. */
                data?: unknown;
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                takenAt: string;
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                match: number;
                next: components["schemas"]["NextTurn"];
            };
        } | {
            /** @constant */
            type: "match.reported";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                number: number;
                /** @enum {string} */
                state: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
                /** @example null */
                voidedAt: string | null;
            };
        } | {
            /** @constant */
            type: "match.forfeited";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                number: number;
                /** @enum {string} */
                state: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
                /** @example null */
                voidedAt: string | null;
            };
        } | {
            /** @constant */
            type: "match.disputed";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                number: number;
                /** @enum {string} */
                state: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
                /** @example null */
                voidedAt: string | null;
            };
        } | {
            /** @constant */
            type: "board.period_closed";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /**
                 * @description Letter case is ignored.
                 * @example fastest-lap
                 */
                board: string;
                /** @enum {string} */
                period: "day" | "week" | "month" | "season";
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                startsAt: string;
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                endsAt: string;
            };
        } | {
            /** @constant */
            type: "board.reward_paid";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /**
                 * @description Letter case is ignored.
                 * @example fastest-lap
                 */
                board: string;
                /** @enum {string} */
                period: "day" | "week" | "month" | "season";
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                startsAt: string;
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                endsAt: string;
                /** @example 1 */
                playerId: number;
                rank: number;
                /**
                 * @example {
                 *       "coins": 100
                 *     }
                 */
                grants: {
                    [key: string]: number;
                };
            };
        } | {
            /** @constant */
            type: "party.changed";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /** @example 1 */
                id: number;
                leaderId: number | null;
                memberIds: number[];
            };
        } | {
            /** @constant */
            type: "match.found";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                number: number;
                /** @enum {string} */
                state: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
                /** @example null */
                voidedAt: string | null;
            };
        } | {
            /** @constant */
            type: "party.queued";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /** @example 1 */
                id: number;
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
            };
        } | {
            /** @constant */
            type: "balances.changed";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                playerId: number;
                /** @example 1 */
                id: number;
                /**
                 * @example {
                 *       "coins": 100
                 *     }
                 */
                changes: {
                    [key: string]: number;
                };
                /**
                 * @description Who made it: the player's own token, a key, or a badge or board.
                 * @enum {string}
                 */
                source: "player" | "key" | "reward";
                /** @example null */
                offer: string | null;
                /** @example Finished level 3 */
                reason: string | null;
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                createdAt: string;
                /**
                 * @description The new balance of each resource that changed.
                 * @example {
                 *       "coins": 100
                 *     }
                 */
                balances: {
                    [key: string]: number;
                };
            };
        } | {
            /** @constant */
            type: "badge.awarded";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                game: string;
                /** @example 1 */
                badgeId: number;
                /** @example Ace */
                name: string;
                /**
                 * @description An http or https URL.
                 * @example https://example.com/badges/ace.png
                 */
                imageUrl: string;
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                awardedAt: string;
                /** @example 1 */
                playerId: number;
            };
        } | {
            /** @constant */
            type: "friend.requested";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /** @example 1 */
                playerId: number;
                /**
                 * @description Null once the player is erased.
                 * @example Night Owl
                 */
                username: string | null;
                /**
                 * @description Free text, or null. Show `username` when it is null.
                 * @example Owl 🦉
                 */
                displayName: string | null;
                /** @enum {string} */
                state: "sent" | "received" | "friends";
            };
        } | {
            /** @constant */
            type: "friend.accepted";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /** @example 1 */
                playerId: number;
                /**
                 * @description Null once the player is erased.
                 * @example Night Owl
                 */
                username: string | null;
                /**
                 * @description Free text, or null. Show `username` when it is null.
                 * @example Owl 🦉
                 */
                displayName: string | null;
                /** @enum {string} */
                state: "sent" | "received" | "friends";
            };
        } | {
            /** @constant */
            type: "message.created";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @description The players whom it was for, connected or not. Absent if there are none. */
                playerIds?: number[];
                /** @example 1 */
                number: number;
                /** @description Null once the sender is erased. */
                senderId: number | null;
                /**
                 * @description Null if deleted, or if the sender is erased or blocked.
                 * @example Rematch?
                 */
                text: string | null;
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                sentAt: string;
                /** @example null */
                deletedAt: string | null;
                /** @example 1 */
                conversationId: number;
            };
        } | {
            /** @constant */
            type: "report.created";
            /**
             * Format: date-time
             * @example 2026-03-14T18:30:00.000Z
             */
            timestamp: string;
            data: {
                /** @example 1 */
                reportId: number;
                /** @example 1 */
                playerId: number;
                /**
                 * Format: date-time
                 * @example 2026-03-14T18:30:00.000Z
                 */
                createdAt: string;
            };
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "username": "Grey Heron",
                 *       "email": "heron@example.com",
                 *       "region": "Europe",
                 *       "password": "correct horse battery"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description A bare address. A domain and its Punycode form, such as `bücher.example`, count as the same.
                     * @example owl@example.com
                     */
                    email: string;
                    /**
                     * @description Letters or digits of any script. Inside it may have spaces, `_`, `.`, hyphens, apostrophes and middle dots.
                     * @example Night Owl
                     */
                    username: string;
                    /**
                     * @description Up to 32 characters of free text. Not unique. Null or blank for none.
                     * @example Owl 🦉
                     */
                    displayName?: string | null;
                    /**
                     * @description A region's name.
                     * @example Europe
                     */
                    region: string;
                    /**
                     * Format: password
                     * @example correct horse battery
                     */
                    password: string;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_banned`, `registration_closed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `email_taken`, `username_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_registrations` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown`, `server_busy` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    login: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "login": "Grey Heron",
                 *       "password": "correct horse battery"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description Email or username.
                     * @example Night Owl
                     */
                    login: string;
                    /**
                     * Format: password
                     * @example correct horse battery
                     */
                    password: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_credentials` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `password_changed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_attempts` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown`, `server_busy` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    refresh: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "refreshToken": "<the refreshToken that signing in gave>"
                 *     }
                 */
                "application/json": {
                    /** @example gor_… */
                    refreshToken: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_refresh_token` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    logout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "everywhere": false
                 *     }
                 */
                "application/json": {
                    /** @default false */
                    everywhere?: boolean;
                };
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSessions: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["OpenSession"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setPassword: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 413
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "password": "another horse battery"
                 *     }
                 */
                "application/json": {
                    /**
                     * Format: password
                     * @example correct horse battery
                     */
                    password: string;
                    /**
                     * Format: password
                     * @example correct horse battery
                     */
                    currentPassword?: string;
                    currentProof?: components["schemas"]["CurrentProof"];
                };
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `current_password_required`, `wrong_password`, `proof_required`, `wrong_proof` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `provider_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `password_changed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_attempts` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown`, `server_busy`, `provider_unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKeys: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Key"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Test server",
                 *       "scopes": [
                 *         "server"
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @example Game servers */
                    name: string;
                    /**
                     * @example [
                     *       "server"
                     *     ]
                     */
                    scopes: ("server" | "sessions" | "rpg" | "support" | "admin")[];
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RevealedKey"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCurrentKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CurrentKey"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 2 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `key_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRegions: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Region"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createRegion: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Antarctica"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description A region's name.
                     * @example Europe
                     */
                    name: string;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Region"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_name_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteRegion: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 4 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_has_players`, `region_has_matches` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayers: {
        parameters: {
            query?: {
                /** @description The start of a username or, for a key, of an email, if it contains `@`. Sorts by that, not by id. */
                search?: string;
                /** @description For server and support keys: an id, any provider's subject, or the start of a username, email or display name. Matches come in that order. */
                find?: string;
                state?: "active" | "inactive" | "banned";
                region?: string;
                /** @description With `subject`, finds who has that identity. */
                provider?: string;
                subject?: string;
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Player"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "username": "Barn Swallow",
                 *       "email": "swallow@example.com",
                 *       "region": "Europe"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description A bare address. A domain and its Punycode form, such as `bücher.example`, count as the same.
                     * @example owl@example.com
                     */
                    email: string;
                    /**
                     * @description Letters or digits of any script. Inside it may have spaces, `_`, `.`, hyphens, apostrophes and middle dots.
                     * @example Night Owl
                     */
                    username: string;
                    /**
                     * @description Up to 32 characters of free text. Not unique. Null or blank for none.
                     * @example Owl 🦉
                     */
                    displayName?: string | null;
                    /**
                     * @description A region's name.
                     * @example Europe
                     */
                    region: string;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `email_taken`, `username_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    erasePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 414
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": {
                    /**
                     * Format: password
                     * @example correct horse battery
                     */
                    currentPassword?: string;
                    currentProof?: components["schemas"]["CurrentProof"];
                };
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `current_password_required`, `wrong_password`, `proof_required`, `wrong_proof` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `provider_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `password_changed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_attempts` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown`, `server_busy`, `provider_unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updatePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 414
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "username": "Sand Martin"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description A bare address. A domain and its Punycode form, such as `bücher.example`, count as the same.
                     * @example owl@example.com
                     */
                    email?: string;
                    /**
                     * @description Letters or digits of any script. Inside it may have spaces, `_`, `.`, hyphens, apostrophes and middle dots.
                     * @example Night Owl
                     */
                    username?: string;
                    /**
                     * @description Up to 32 characters of free text. Not unique. Null or blank for none.
                     * @example Owl 🦉
                     */
                    displayName?: string | null;
                    /**
                     * @description A region's name.
                     * @example Europe
                     */
                    region?: string;
                    /**
                     * Format: password
                     * @example correct horse battery
                     */
                    currentPassword?: string;
                    currentProof?: components["schemas"]["CurrentProof"];
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `current_password_required`, `wrong_password`, `proof_required`, `wrong_proof`, `email_change_forbidden`, `player_muted` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_not_found`, `player_not_found`, `provider_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `password_changed`, `email_taken`, `username_taken`, `player_in_unfinished_match` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_attempts` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown`, `server_busy`, `provider_unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setPlayerState: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 5
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "state": "active",
                 *       "reason": "Back from a break"
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    state: "active" | "inactive" | "banned";
                    /** @example Cheating */
                    reason?: string;
                    /**
                     * @description When it ends by itself. Without it, it lasts until it is lifted.
                     * @example 2099-01-01T00:00:00Z
                     */
                    until?: string | null;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportPlayer: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["ExportItem"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getProvider: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description Case is ignored.
                 * @example device
                 */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProviderDetails"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `provider_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    putProvider: {
        parameters: {
            query?: never;
            header?: {
                /** @description `*` refuses with 412 to replace one that exists. */
                "If-None-Match"?: string;
            };
            path: {
                /**
                 * @description Case is ignored.
                 * @example forum
                 */
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "kind": "custom"
                 *     }
                 */
                "application/json": {
                    /** @constant */
                    kind: "device";
                } | {
                    /** @constant */
                    kind: "oidc";
                    /** @example https://id.example.com */
                    issuer: string;
                    /** @description The client ids of your apps. */
                    audiences: string[];
                    /** @description True accepts only tokens whose nonce is the SHA-256 of the one sent with them. */
                    hashedNonce?: boolean;
                } | {
                    /** @constant */
                    kind: "steam";
                    appId: number;
                    /**
                     * Format: password
                     * @description A publisher Web API key. Never shown again.
                     */
                    apiKey: string;
                    /** @description What the game passes to `GetAuthTicketForWebApi`. */
                    identity?: string;
                    /** @description Steam's partner API unless given. */
                    endpoint?: string;
                } | {
                    /** @constant */
                    kind: "custom";
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProviderDetails"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `provider_in_use` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `provider_exists` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteProvider: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description Case is ignored.
                 * @example forum
                 */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `provider_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listProviders: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Provider"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    signInWithProvider: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description Case is ignored.
                 * @example device
                 */
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "proof": "make-this-at-random-and-keep-it-on-the-device",
                 *       "region": "Europe"
                 *     }
                 */
                "application/json": {
                    /**
                     * Format: password
                     * @description A device secret of 32 characters or more, an ID token, or a Steam ticket in hex.
                     */
                    proof: string;
                    /** @description The nonce that the ID token was asked for with. */
                    nonce?: string;
                    /**
                     * @description For a new player. Needed if there are several regions.
                     * @example Europe
                     */
                    region?: string;
                    /**
                     * @description For a new player. One is made up unless given.
                     * @example Night Owl
                     */
                    username?: string;
                    /**
                     * @description False answers 404 instead of making a player.
                     * @default true
                     */
                    create?: boolean;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ProviderSession"];
                };
            };
            /** @description `invalid_request`, `malformed_json`, `region_required` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_proof` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_banned`, `registration_closed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_not_found`, `provider_not_found`, `identity_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `username_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_registrations` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown`, `provider_unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    linkIdentity: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 413
                 */
                id: number | "me";
                /**
                 * @description Case is ignored.
                 * @example device
                 */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "proof": "another-secret-made-at-random-on-a-device"
                 *     }
                 */
                "application/json": {
                    /**
                     * Format: password
                     * @description A device secret of 32 characters or more, an ID token, or a Steam ticket in hex.
                     */
                    proof?: string;
                    /** @description The nonce that the ID token was asked for with. */
                    nonce?: string;
                    /**
                     * @description The provider's id for a person. Always a string, and its case matters.
                     * @example 76561197960287930
                     */
                    subject?: string;
                    /**
                     * Format: password
                     * @example correct horse battery
                     */
                    currentPassword?: string;
                    currentProof?: components["schemas"]["CurrentProof"];
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Identity"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended`, `invalid_proof` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `current_password_required`, `wrong_password`, `proof_required`, `wrong_proof` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `provider_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `password_changed`, `identity_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_attempts` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown`, `server_busy`, `provider_unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unlinkIdentity: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 413
                 */
                id: number | "me";
                /**
                 * @description Case is ignored.
                 * @example device
                 */
                name: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": {
                    /**
                     * Format: password
                     * @description A device secret of 32 characters or more, an ID token, or a Steam ticket in hex.
                     */
                    proof?: string;
                    /** @description The nonce that the ID token was asked for with. */
                    nonce?: string;
                    /**
                     * @description The provider's id for a person. Always a string, and its case matters.
                     * @example 76561197960287930
                     */
                    subject?: string;
                    /**
                     * Format: password
                     * @example correct horse battery
                     */
                    currentPassword?: string;
                    currentProof?: components["schemas"]["CurrentProof"];
                };
            };
        };
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `current_password_required`, `wrong_password`, `proof_required`, `wrong_proof` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `provider_not_found`, `identity_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `password_changed`, `last_sign_in` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_attempts` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown`, `server_busy`, `provider_unavailable` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listIdentities: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 413
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Identity"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    requestPasswordReset: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "email": "heron@example.com"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description A bare address. A domain and its Punycode form, such as `bücher.example`, count as the same.
                     * @example owl@example.com
                     */
                    email: string;
                };
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `mail_disabled` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_reset_requests` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPasswordReset: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PasswordReset"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resetPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "code": "<the code that was mailed, or made above>",
                 *       "password": "correct horse battery"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description Spaces, dashes and letter case do not matter.
                     * @example 7KQ2-M9XD-4TRB-W0HC
                     */
                    code: string;
                    /**
                     * Format: password
                     * @example correct horse battery
                     */
                    password: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `invalid_reset_code` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_attempts` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown`, `server_busy` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGames: {
        parameters: {
            query?: {
                /** @description Any part of a name or a reference. */
                search?: string;
                /** @description For that player and keys: only games in which they have results, saves, balances, badges or a purchase. */
                playerId?: number | "me";
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Game"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createGame: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reference": "PAPERPLANE",
                 *       "name": "Paper Plane",
                 *       "url": "https://example.com/paper-plane"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description A game's reference. Letter case is ignored.
                     * @example STARDRIFT1
                     */
                    reference: string;
                    /** @example Star Drift */
                    name: string;
                    /**
                     * @description An http or https URL.
                     * @example https://example.com/star-drift
                     */
                    url: string;
                    /**
                     * @description Playing needs an unrefunded purchase.
                     * @example false
                     */
                    requiresPurchase?: boolean;
                    /**
                     * @description Players may run their own single matches.
                     * @example false
                     */
                    clientScores?: boolean;
                    /**
                     * @description Multiplayer matches count towards ratings.
                     * @example false
                     */
                    rated?: boolean;
                    /**
                     * @description Players run multiplayer matches with no game server: they take turns and agree on the result.
                     * @example false
                     */
                    clientMatches?: boolean;
                    /**
                     * @description A player who takes longer over a turn loses. Null for no limit.
                     * @example null
                     */
                    turnSeconds?: number | null;
                    /**
                     * @description How long an unfinished match may lie idle before it is voided. Null for the deployment's setting.
                     * @example null
                     */
                    abandonAfterHours?: number | null;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_reference_taken`, `game_name_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example PAPERPLANE
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_has_purchases`, `game_has_matches`, `game_has_saves`, `game_has_transactions` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example PAPERPLANE
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "requiresPurchase": true
                 *     }
                 */
                "application/json": {
                    /** @example Star Drift */
                    name?: string;
                    /**
                     * @description An http or https URL.
                     * @example https://example.com/star-drift
                     */
                    url?: string;
                    /**
                     * @description Playing needs an unrefunded purchase.
                     * @example false
                     */
                    requiresPurchase?: boolean;
                    /**
                     * @description Players may run their own single matches.
                     * @example false
                     */
                    clientScores?: boolean;
                    /**
                     * @description Multiplayer matches count towards ratings.
                     * @example false
                     */
                    rated?: boolean;
                    /**
                     * @description Players run multiplayer matches with no game server: they take turns and agree on the result.
                     * @example false
                     */
                    clientMatches?: boolean;
                    /**
                     * @description A player who takes longer over a turn loses. Null for no limit.
                     * @example null
                     */
                    turnSeconds?: number | null;
                    /**
                     * @description How long an unfinished match may lie idle before it is voided. Null for the deployment's setting.
                     * @example null
                     */
                    abandonAfterHours?: number | null;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Game"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_name_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getConfig: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag`, or `*` for any. If it matches, a read gets 304 and a write 412. */
                "If-None-Match"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description Not Modified */
            304: {
                headers: {
                    ETag: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    putConfig: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag`: refuse the request if it is stale. */
                "If-Match"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "startingLives": 3,
                 *       "news": "Double points all weekend"
                 *     }
                 */
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `config_changed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSave: {
        parameters: {
            query?: {
                /** @description One of the last three. The latest unless given. */
                version?: number;
            };
            header?: {
                /** @description An `ETag`, or `*` for any. If it matches, a read gets 304 and a write 412. */
                "If-None-Match"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
                /**
                 * @description Case is ignored.
                 * @example slot1
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                    "application/octet-stream": unknown;
                    "*/*": unknown;
                };
            };
            /** @description Not Modified */
            304: {
                headers: {
                    ETag: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found`, `save_not_found`, `save_version_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    putSave: {
        parameters: {
            query?: {
                /** @description Other players may read it. If left out, it stays as it was. */
                public?: boolean;
                /** @description Its player may read it, and not change or delete it. Only a key can set this. If left out, it stays as it was. */
                locked?: boolean;
            };
            header?: {
                /** @description An `ETag`: refuse the request if it is stale. */
                "If-Match"?: string;
                /** @description An `ETag`, or `*` for any. If it matches, a read gets 304 and a write 412. */
                "If-None-Match"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
                /**
                 * @description Case is ignored.
                 * @example slot1
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "level": 3,
                 *       "lives": 2
                 *     }
                 */
                "application/json": unknown;
                "application/octet-stream": unknown;
                "*/*": unknown;
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Save"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `save_locked`, `locking_needs_key` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_saves`, `saves_too_large` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `save_changed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_save_writes` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteSave: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag`: refuse the request if it is stale. */
                "If-Match"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
                /**
                 * @description Case is ignored.
                 * @example slot1
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `save_locked` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found`, `save_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `save_changed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSaves: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Save"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGamePurchases: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Purchase"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    recordPurchase: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "playerId": 413,
                 *       "price": "19.99",
                 *       "currency": "EUR"
                 *     }
                 */
                "application/json": {
                    /** @example 1 */
                    playerId: number;
                    /** @example 19.99 */
                    price: string;
                    /**
                     * @default USD
                     * @example EUR
                     */
                    currency?: string;
                    /**
                     * Format: date-time
                     * @description A time up to 15 hours ahead is moved back to now, and a later one is refused.
                     * @example 2026-03-14T18:30:00Z
                     */
                    purchasedAt?: string;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Purchase"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_active`, `already_purchased` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    refundPurchase: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 493 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Purchase"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `purchase_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayerPurchases: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Purchase"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGameMatches: {
        parameters: {
            query?: {
                /** @description Leaves out voided matches too. */
                state?: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
                region?: string;
                /** @description Whether it could be claimed now: not claimed, started or voided. */
                claimable?: string;
                /** @description Whether it is disputed, and still waits for a key. */
                disputed?: string;
                /** @description A UTC date such as `2026-03-14`, or a time. It is compared with `endedAt`, or else `startedAt`, or else `createdAt`. */
                from?: string;
                /** @description As `from`. Both ends are included. */
                to?: string;
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Match"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createMatch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "kind": "multiplayer",
                 *       "region": "Europe",
                 *       "maxPlayers": 4,
                 *       "state": "waiting_for_players",
                 *       "players": [
                 *         {
                 *           "playerId": 2
                 *         },
                 *         {
                 *           "playerId": 3
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @constant */
                    kind: "single";
                    /** @example 3 */
                    difficulty: number;
                    mode?: string | null;
                    players: {
                        /**
                         * @description A player id, or `me`. A player's own token may leave it out.
                         * @example 1
                         */
                        playerId?: number | "me";
                        score?: number | null;
                    }[];
                    /**
                     * @default in_progress
                     * @enum {string}
                     */
                    state?: "in_progress" | "finished";
                    /**
                     * Format: date-time
                     * @description A time up to 15 hours ahead is moved back to now, and a later one is refused.
                     * @example 2026-03-14T18:30:00Z
                     */
                    startedAt?: string;
                    /**
                     * Format: date-time
                     * @description A time up to 15 hours ahead is moved back to now, and a later one is refused.
                     * @example 2026-03-14T18:30:00Z
                     */
                    endedAt?: string;
                } | {
                    /**
                     * @default multiplayer
                     * @constant
                     */
                    kind?: "multiplayer";
                    /**
                     * @description A key must give it. For a player it is their own unless given.
                     * @example Europe
                     */
                    region?: string;
                    /** @default 100 */
                    maxPlayers?: number;
                    mode?: string | null;
                    /** @default [] */
                    players?: {
                        /**
                         * @description A player id, or `me`. A player's own token may leave it out.
                         * @example 1
                         */
                        playerId?: number | "me";
                        score?: number | null;
                        team?: number | null;
                    }[];
                    /**
                     * @default to_be_started
                     * @enum {string}
                     */
                    state?: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
                    /**
                     * Format: date-time
                     * @description A time up to 15 hours ahead is moved back to now, and a later one is refused.
                     * @example 2026-03-14T18:30:00Z
                     */
                    startedAt?: string;
                    /**
                     * Format: date-time
                     * @description A time up to 15 hours ahead is moved back to now, and a later one is refused.
                     * @example 2026-03-14T18:30:00Z
                     */
                    endedAt?: string;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `match_needs_server`, `not_friend_or_party_member`, `blocked` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_not_found`, `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_active`, `purchase_required`, `player_in_other_region`, `match_full`, `match_ends_before_start`, `too_few_players` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_matches`, `too_many_private_matches` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayerMatches: {
        parameters: {
            query?: {
                /** @description Leaves out voided matches too. */
                state?: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
                region?: string;
                /** @description Whether it could be claimed now: not claimed, started or voided. */
                claimable?: string;
                /** @description Whether it is disputed, and still waits for a key. */
                disputed?: string;
                /** @description A UTC date such as `2026-03-14`, or a time. It is compared with `endedAt`, or else `startedAt`, or else `createdAt`. */
                from?: string;
                /** @description As `from`. Both ends are included. */
                to?: string;
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description A game's reference. */
                game?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Match"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_not_found`, `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDisputes: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Match"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 1 */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    voidMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 1 */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `match_needs_server`, `void_needs_admin` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 507 */
                number: number;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                playerId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_active`, `purchase_required`, `player_in_other_region`, `match_full`, `match_not_open`, `match_started`, `match_void` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_joins` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leaveMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 507 */
                number: number;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 3
                 */
                playerId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `match_not_open`, `match_started`, `match_void` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    claimMatch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 507 */
                number: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "connection": "wss://eu1.example.com/rooms/42"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description Where the players should connect, in any form. It must differ between game servers.
                     * @example wss://eu1.example.com/rooms/42
                     */
                    connection: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `match_void`, `match_claimed`, `match_not_claimable` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setMatchState: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 507 */
                number: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "state": "in_progress"
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    state: "to_be_started" | "waiting_for_players" | "in_progress" | "finished";
                    /** @default [] */
                    players?: {
                        /**
                         * @description A player id, or `me`. A player's own token may leave it out.
                         * @example 1
                         */
                        playerId?: number | "me";
                        score?: number | null;
                        team?: number | null;
                    }[];
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `match_needs_server`, `match_not_disputed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_active`, `purchase_required`, `player_in_other_region`, `player_not_in_match`, `teams_fixed`, `match_not_running`, `match_state_behind`, `match_void`, `match_ends_before_start`, `too_few_players` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setScore: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 507 */
                number: number;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                playerId: number | "me";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "score": 1200
                 *     }
                 */
                "application/json": {
                    /** @example 1200 */
                    score: number;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `match_needs_server` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_in_match`, `match_not_running`, `match_void` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTurns: {
        parameters: {
            query?: {
                /** @description List from this number plus one. */
                after?: number;
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example NOUGHTS001
                 */
                reference: string;
                /** @example 1 */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Turn"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `not_match_player` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeTurn: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example NOUGHTS001
                 */
                reference: string;
                /** @example 1 */
                number: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "number": 3,
                 *       "data": {
                 *         "cell": 2
                 *       }
                 *     }
                 */
                "application/json": {
                    /**
                     * @description The match's `turn.number`.
                     * @example 1
                     */
                    number: number;
                    /**
                     * @description Any JSON of up to 16 KB.
                     * @example {
                     *       "column": 3
                     *     }
                     */
                    data: unknown;
                    /** @description Who moves next: a player id, or `me`. The next seat unless given. */
                    nextPlayerId?: (number | "me") | null;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Turn"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `not_match_player`, `match_has_no_turns` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_in_match`, `match_not_running`, `match_void`, `not_your_turn`, `turn_taken`, `player_forfeited`, `match_disputed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_turns` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listReportedResults: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example NOUGHTS001
                 */
                reference: string;
                /** @example 1 */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["ReportedResult"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `not_match_player` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reportResult: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example NOUGHTS001
                 */
                reference: string;
                /** @example 1 */
                number: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "players": [
                 *         {
                 *           "playerId": 1,
                 *           "score": 0
                 *         },
                 *         {
                 *           "playerId": 2,
                 *           "score": 1
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": {
                    players: {
                        /**
                         * @description A player id, or `me`. A player's own token may leave it out.
                         * @example 1
                         */
                        playerId?: number | "me";
                        /** @example 1200 */
                        score: number;
                    }[];
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `match_needs_server`, `not_match_player`, `match_has_no_turns` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_in_match`, `match_not_running`, `match_void`, `player_forfeited`, `result_incomplete`, `match_disputed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_turns` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example NOUGHTS001
                 */
                reference: string;
                /** @example 1 */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Match"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `not_match_player`, `match_has_no_turns` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `match_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `match_not_running`, `match_void`, `match_disputed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                /** @description Total points, best score or rating. `points` unless given. */
                by?: "points" | "best" | "rating";
                /** @description With `by=rating`: the ratings of this season, by its id or `current`. */
                season?: "current" | number;
                /** @description Ranks only the players who now belong to this region. */
                region?: string;
                /** @description Ranks only this player and their friends. A player may give only their own id, or `me`. */
                friendsOf?: number | "me";
                /** @description Puts this player, or `me`, in the middle of the page. A `cursor` takes its place. */
                around?: number | "me";
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["LeaderboardEntry"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_not_found`, `player_not_found`, `game_not_found`, `player_not_ranked`, `season_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBoards: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Board"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createBoard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "key": "fastest-lap",
                 *       "name": "Fastest lap",
                 *       "order": "lowest",
                 *       "periods": [
                 *         "day",
                 *         "all"
                 *       ],
                 *       "decimals": 3
                 *     }
                 */
                "application/json": {
                    /**
                     * @description Letter case is ignored.
                     * @example fastest-lap
                     */
                    key: string;
                    /** @example Fastest lap */
                    name: string;
                    /**
                     * @description Which value ranks first.
                     * @default highest
                     * @enum {string}
                     */
                    order?: "highest" | "lowest";
                    /**
                     * @description How a player's scores make their value.
                     * @default best
                     * @enum {string}
                     */
                    keep?: "best" | "sum" | "latest";
                    /**
                     * @description Each has its own ranking. Weeks start on Monday.
                     * @default [
                     *       "all"
                     *     ]
                     * @example [
                     *       "day",
                     *       "all"
                     *     ]
                     */
                    periods?: ("all" | "day" | "week" | "month" | "season")[];
                    /**
                     * @description An IANA time zone, in any letter case.
                     * @default UTC
                     * @example Europe/Paris
                     */
                    timeZone?: string;
                    /**
                     * @description How many of a score's 15 digits follow the point.
                     * @default 0
                     * @example 3
                     */
                    decimals?: number;
                    /**
                     * @description The lowest score that one submission may have.
                     * @default null
                     * @example 20
                     */
                    min?: number | null;
                    /**
                     * @description The highest score that one submission may have.
                     * @default null
                     * @example null
                     */
                    max?: number | null;
                    /**
                     * @description Players may submit their own scores.
                     * @default false
                     */
                    clientScores?: boolean;
                    /**
                     * @description Anyone may read its entries, with no credential.
                     * @default false
                     */
                    public?: boolean;
                    /**
                     * @description It takes the scores of the game's matches as they finish.
                     * @default false
                     */
                    fromMatches?: boolean;
                    /** @description Paid when a period closes. A player gets only the best one that their rank reaches. */
                    rewards?: {
                        /** @enum {string} */
                        period: "day" | "week" | "month" | "season";
                        /** @example 3 */
                        upToRank: number;
                        /**
                         * @description What the player gets, by the key of each resource.
                         * @example {
                         *       "coins": 100
                         *     }
                         */
                        grants?: {
                            [key: string]: number;
                        };
                    }[];
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            /** @description `invalid_request`, `malformed_json`, `min_above_max`, `reward_period_missing`, `time_zone_unknown` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `resource_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `board_key_taken` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBoard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description Letter case is ignored.
                 * @example fastest-lap
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `board_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteBoard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description Letter case is ignored.
                 * @example fastest-lap
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `board_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateBoard: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description Letter case is ignored.
                 * @example fastest-lap
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "clientScores": true,
                 *       "min": 20
                 *     }
                 */
                "application/json": {
                    /**
                     * @description Letter case is ignored.
                     * @example fastest-lap
                     */
                    key?: string;
                    /** @example Fastest lap */
                    name?: string;
                    /**
                     * @description Which value ranks first.
                     * @enum {string}
                     */
                    order?: "highest" | "lowest";
                    /**
                     * @description How a player's scores make their value.
                     * @enum {string}
                     */
                    keep?: "best" | "sum" | "latest";
                    /**
                     * @description Each has its own ranking. Weeks start on Monday.
                     * @example [
                     *       "day",
                     *       "all"
                     *     ]
                     */
                    periods?: ("all" | "day" | "week" | "month" | "season")[];
                    /**
                     * @description An IANA time zone, in any letter case.
                     * @example Europe/Paris
                     */
                    timeZone?: string;
                    /**
                     * @description How many of a score's 15 digits follow the point.
                     * @example 3
                     */
                    decimals?: number;
                    /**
                     * @description The lowest score that one submission may have.
                     * @example 20
                     */
                    min?: number | null;
                    /**
                     * @description The highest score that one submission may have.
                     * @example null
                     */
                    max?: number | null;
                    /** @description Players may submit their own scores. */
                    clientScores?: boolean;
                    /** @description Anyone may read its entries, with no credential. */
                    public?: boolean;
                    /** @description It takes the scores of the game's matches as they finish. */
                    fromMatches?: boolean;
                    /** @description Paid when a period closes. A player gets only the best one that their rank reaches. */
                    rewards?: {
                        /** @enum {string} */
                        period: "day" | "week" | "month" | "season";
                        /** @example 3 */
                        upToRank: number;
                        /**
                         * @description What the player gets, by the key of each resource.
                         * @example {
                         *       "coins": 100
                         *     }
                         */
                        grants?: {
                            [key: string]: number;
                        };
                    }[];
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Board"];
                };
            };
            /** @description `invalid_request`, `malformed_json`, `min_above_max`, `reward_period_missing`, `time_zone_unknown` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `board_not_found`, `resource_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `board_key_taken`, `board_has_entries` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    submitScore: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description Letter case is ignored.
                 * @example top-score
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "playerId": 2,
                 *       "score": 1500,
                 *       "details": {
                 *         "ship": "Comet"
                 *       }
                 *     }
                 */
                "application/json": {
                    /**
                     * @description A player id, or `me`. A player's own token may leave it out.
                     * @example 1
                     */
                    playerId?: number | "me";
                    /**
                     * @description Up to 15 digits, the board's `decimals` included.
                     * @example 61.25
                     */
                    score: number;
                    /**
                     * @description Any JSON of up to 2048 bytes, shown with the entry that this score makes.
                     * @example {
                     *       "ship": "Comet"
                     *     }
                     */
                    details?: unknown;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SubmittedScore"];
                };
            };
            /** @description `invalid_request`, `malformed_json`, `score_too_precise`, `score_too_large` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `score_needs_server` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found`, `board_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_active`, `purchase_required`, `score_out_of_range`, `sum_too_large`, `no_running_season` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_scores` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listEntries: {
        parameters: {
            query?: {
                /** @description The board's first, unless given. */
                period?: "all" | "day" | "week" | "month" | "season";
                at?: string;
                /** @description Ranks only the players who now belong to this region. */
                region?: string;
                /** @description Ranks only this player and their friends. A player may give only their own id, or `me`. */
                friendsOf?: number | "me";
                /** @description Puts this player, or `me`, in the middle of the page. A `cursor` takes its place. */
                around?: number | "me";
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description Letter case is ignored.
                 * @example top-score
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["BoardEntry"][];
                        /** @example null */
                        nextCursor: string | null;
                        /** @description Null for `all`, and where there is no such season. */
                        startsAt: string | null;
                        /** @description The first moment after the period. */
                        endsAt: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `region_not_found`, `player_not_found`, `game_not_found`, `player_not_ranked`, `board_not_found`, `period_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayerEntries: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["PlayerEntry"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteEntries: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description Letter case is ignored.
                 * @example top-score
                 */
                key: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 2
                 */
                playerId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found`, `player_not_ranked`, `board_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSeasons: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Season"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createSeason: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Far future",
                 *       "startsAt": "2090-01-01T00:00:00Z",
                 *       "endsAt": "2090-04-01T00:00:00Z"
                 *     }
                 */
                "application/json": {
                    /** @example Spring */
                    name: string;
                    /**
                     * Format: date-time
                     * @example 2026-03-14T18:30:00Z
                     */
                    startsAt?: string;
                    /**
                     * Format: date-time
                     * @example 2026-03-14T18:30:00Z
                     */
                    endsAt?: string;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
            /** @description `invalid_request`, `malformed_json`, `season_ends_before_start` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `seasons_overlap` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSeason: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `season_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteSeason: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 3 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `season_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `season_has_entries`, `season_closed`, `season_has_ratings` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateSeason: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 3 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "endsAt": "2090-05-01T00:00:00Z"
                 *     }
                 */
                "application/json": {
                    /** @example Spring */
                    name?: string;
                    /**
                     * Format: date-time
                     * @example 2026-03-14T18:30:00Z
                     */
                    startsAt?: string;
                    /**
                     * Format: date-time
                     * @example 2026-03-14T18:30:00Z
                     */
                    endsAt?: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Season"];
                };
            };
            /** @description `invalid_request`, `malformed_json`, `season_ends_before_start` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `season_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `season_closed`, `seasons_overlap`, `season_begun`, `season_ended` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createParty: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "playerId": 2
                 *     }
                 */
                "application/json": {
                    /**
                     * @description A player id, or `me`. A player's own token may leave it out.
                     * @example 1
                     */
                    playerId?: number | "me";
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Party"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_active`, `already_in_party` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_joins` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinParty: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "playerId": 3,
                 *       "code": "<the party's code>"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description A player id, or `me`. A player's own token may leave it out.
                     * @example 1
                     */
                    playerId?: number | "me";
                    /**
                     * @description Spaces, dashes and letter case do not matter.
                     * @example 7KQ2M9XD
                     */
                    code: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Party"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `blocked` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `party_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_active`, `already_in_party`, `party_full` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_joins`, `too_many_wrong_codes` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getParty: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 2
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Party"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `party_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removePartyMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 2 */
                id: number;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 3
                 */
                playerId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `not_party_leader` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `party_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    pollQueue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 4
                 */
                playerId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QueueTicket"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found`, `not_queued` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_active`, `purchase_required` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinQueue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 4
                 */
                playerId: number | "me";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "size": 4
                 *     }
                 */
                "application/json": {
                    /**
                     * @description How many players the match should have.
                     * @example 4
                     */
                    size: number;
                    /** @description The fewest players to settle for, after 15 seconds. */
                    minSize?: number | null;
                    /** @description How many teams of equal size the match should have. */
                    teams?: number | null;
                    /** @description Only tickets of one mode are grouped. Case does not matter. */
                    mode?: string | null;
                    /** @description Queues the leader's whole party, for one team. */
                    party?: boolean | null;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["QueueTicket"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `not_party_leader` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_active`, `purchase_required`, `player_in_other_region`, `not_in_party`, `party_too_large`, `party_needs_opponents`, `party_changed`, `member_already_matched` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_joins` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leaveQueue: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 4
                 */
                playerId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `already_matched` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    putResource: {
        parameters: {
            query?: never;
            header?: {
                /** @description `*` refuses with 412 to replace one that exists. */
                "If-None-Match"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description Case is ignored.
                 * @example gems
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Gems",
                 *       "kind": "currency",
                 *       "max": 9999
                 *     }
                 */
                "application/json": {
                    /** @example Coins */
                    name: string;
                    /**
                     * @description A counter only rises, and can earn badges.
                     * @enum {string}
                     */
                    kind: "currency" | "item" | "counter";
                    /**
                     * @description The most that a player can hold.
                     * @default null
                     * @example null
                     */
                    max?: number | null;
                    /**
                     * @description How much a player's own token may add in a UTC day.
                     * @default 0
                     * @example 500
                     */
                    clientGrantsPerDay?: number;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Resource"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `resource_in_use` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `resource_exists` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteResource: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description Case is ignored.
                 * @example gems
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `resource_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `resource_in_use` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listResources: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Resource"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    putOffer: {
        parameters: {
            query?: never;
            header?: {
                /** @description `*` refuses with 412 to replace one that exists. */
                "If-None-Match"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description Case is ignored.
                 * @example sale
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Hull sale",
                 *       "price": {
                 *         "coins": 250
                 *       },
                 *       "grants": {
                 *         "hull.gold": 1
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @example Daily reward */
                    name: string;
                    /**
                     * @description What the player pays, by the key of each resource.
                     * @example {
                     *       "coins": 100
                     *     }
                     */
                    price?: {
                        [key: string]: number;
                    };
                    /**
                     * @description What the player gets, by the key of each resource.
                     * @example {
                     *       "coins": 100
                     *     }
                     */
                    grants?: {
                        [key: string]: number;
                    };
                    /**
                     * @description How often each player may take it.
                     * @default null
                     * @example 1
                     */
                    limit?: number | null;
                    /**
                     * @description When the limit starts again: never, at midnight UTC, or then on Monday.
                     * @default all
                     * @enum {string}
                     */
                    limitPer?: "all" | "day" | "week";
                    /**
                     * Format: date-time
                     * @example 2026-03-14T18:30:00Z
                     */
                    startsAt?: string;
                    /**
                     * Format: date-time
                     * @example 2026-03-14T18:30:00Z
                     */
                    endsAt?: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Offer"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `resource_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `counter_only_rises` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `offer_exists` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteOffer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description Case is ignored.
                 * @example sale
                 */
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `offer_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listOffers: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Offer"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTransactions: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["LedgerEntry"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTransaction: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "changes": {
                 *         "coins": 25,
                 *         "jumps": 3
                 *       },
                 *       "reason": "Finished level 3"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description What to add to each resource. A negative amount spends.
                     * @example {
                     *       "coins": 25
                     *     }
                     */
                    changes?: {
                        [key: string]: number;
                    };
                    /**
                     * @description The offer to take, in place of `changes`.
                     * @example daily
                     */
                    offer?: string;
                    /** @example Finished level 3 */
                    reason?: string;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Transaction"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `client_grants_disabled` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found`, `resource_not_found`, `offer_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_active`, `counter_only_rises`, `offer_not_open`, `offer_limit_reached`, `insufficient_balance`, `balance_over_max`, `daily_grants_exceeded` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_transactions` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBalances: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Balance"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBadges: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Badge"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createBadge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Wingmate",
                 *       "threshold": 500,
                 *       "imageUrl": "https://example.com/wingmate.png"
                 *     }
                 */
                "application/json": {
                    /** @example Ace */
                    name: string;
                    /**
                     * @description The total points in the game, or the value of `counter`, that earn it.
                     * @example 1000
                     */
                    threshold: number;
                    /**
                     * @description An http or https URL.
                     * @example https://example.com/badges/ace.png
                     */
                    imageUrl: string;
                    /**
                     * @description The counter that the threshold applies to. Null for points.
                     * @example null
                     */
                    counter?: string | null;
                    /**
                     * @description What the player gets, by the key of each resource.
                     * @example {
                     *       "coins": 100
                     *     }
                     */
                    grants?: {
                        [key: string]: number;
                    };
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Badge"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `resource_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `badge_name_taken`, `not_a_counter` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getBadge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Badge"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `badge_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteBadge: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag`: refuse the request if it is stale. */
                "If-Match"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 13 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `badge_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `badge_changed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateBadge: {
        parameters: {
            query?: never;
            header?: {
                /** @description An `ETag`: refuse the request if it is stale. */
                "If-Match"?: string;
            };
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /** @example 13 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "threshold": 600
                 *     }
                 */
                "application/json": {
                    /** @example Ace */
                    name?: string;
                    /**
                     * @description The total points in the game, or the value of `counter`, that earn it.
                     * @example 1000
                     */
                    threshold?: number;
                    /**
                     * @description An http or https URL.
                     * @example https://example.com/badges/ace.png
                     */
                    imageUrl?: string;
                    /**
                     * @description The counter that the threshold applies to. Null for points.
                     * @example null
                     */
                    counter?: string | null;
                    /**
                     * @description What the player gets, by the key of each resource.
                     * @example {
                     *       "coins": 100
                     *     }
                     */
                    grants?: {
                        [key: string]: number;
                    };
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    ETag: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Badge"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found`, `resource_not_found`, `badge_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `badge_name_taken`, `not_a_counter` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `badge_changed` */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayerBadges: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Award"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBadgeProgress: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["BadgeProgress"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    awardPlayerBadge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
                /** @example 1 */
                badgeId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Award"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `badge_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokePlayerBadge: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
                /** @example 1 */
                badgeId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `award_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayerGames: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["GameTotals"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayerStatistics: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlayerStatistics"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getGameStatistics: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameStatistics"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    refreshStatistics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "full": false
                 *     }
                 */
                "application/json": {
                    /** @default false */
                    full?: boolean;
                };
            };
        };
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listGameDays: {
        parameters: {
            query?: {
                /** @description The first UTC date, such as `2026-03-14`. Unless given, the range has 30 days. */
                from?: string;
                /** @description The last UTC date, which is included. Today, unless given. */
                to?: string;
                /** @description The whole range, unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["DailyFigures"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addFriend: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 413
                 */
                otherId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Friend"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `blocked` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_active`, `same_player`, `too_many_friends`, `too_many_requests_sent`, `too_many_requests_received` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_friend_requests` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeFriend: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 413
                 */
                otherId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listFriends: {
        parameters: {
            query?: {
                state?: "sent" | "received" | "friends";
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Friend"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    blockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 413
                 */
                otherId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Block"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `same_player`, `too_many_blocks` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unblockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 413
                 */
                otherId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Block"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listConversations: {
        parameters: {
            query?: {
                /** @description For an admin key: only this player's. */
                memberId?: number | "me";
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Conversation"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createConversation: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Night shift",
                 *       "memberIds": [
                 *         2
                 *       ]
                 *     }
                 */
                "application/json": {
                    /** @example Friday squad */
                    name: string;
                    /**
                     * @description The creator is a member too.
                     * @default []
                     * @example [
                     *       2
                     *     ]
                     */
                    memberIds?: number[];
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `blocked`, `player_muted` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `conversation_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conversation_full` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_conversations`, `too_many_invitations`, `too_many_invitations_to_player` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getConversation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conversation_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateConversation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 4 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "Early shift"
                 *     }
                 */
                "application/json": {
                    /** @example Friday squad */
                    name?: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `player_muted` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conversation_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    addMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 4 */
                id: number;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 3
                 */
                playerId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `blocked`, `member_left` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `conversation_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conversation_full` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_invitations`, `too_many_invitations_to_player` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeMember: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 4 */
                id: number;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 3
                 */
                playerId: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `not_creator` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conversation_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    markRead: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "number": 4
                 *     }
                 */
                "application/json": {
                    /** @example 7 */
                    number: number;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Conversation"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conversation_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listMessages: {
        parameters: {
            query?: {
                /** @description List oldest first, from this number plus one. */
                after?: number;
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Message"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conversation_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    sendMessage: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "Rematch?"
                 *     }
                 */
                "application/json": {
                    /** @example Rematch? */
                    text: string;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Message"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `player_inactive`, `player_muted` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conversation_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_messages`, `too_many_messages_today` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteMessage: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 1 */
                id: number;
                /** @example 5 */
                number: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `not_sender` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `conversation_not_found`, `message_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    mutePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 413
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "Spam"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description The player reads it.
                     * @example Spam
                     */
                    reason: string;
                    /**
                     * @description When it ends by itself. Without it, it lasts until it is lifted.
                     * @example 2099-01-01T00:00:00Z
                     */
                    until?: string | null;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Sanction"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    unmutePlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 413
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSanctions: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 1
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Sanction"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listReports: {
        parameters: {
            query?: {
                state?: "open" | "closed";
                /** @description Only reports about this player. */
                playerId?: number | "me";
                /** @description Only reports by this player. */
                reporterId?: number | "me";
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Report"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createReport: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "playerId": 2,
                 *       "reason": "Rude in chat",
                 *       "conversationId": 1,
                 *       "messageNumber": 2
                 *     }
                 */
                "application/json": {
                    /**
                     * @description Who is reported.
                     * @example 2
                     */
                    playerId: number | "me";
                    /** @example Rude in chat */
                    reason: string;
                    /** @example 1 */
                    conversationId?: number;
                    /**
                     * @description A message of that player, in that conversation.
                     * @example 1
                     */
                    messageNumber?: number;
                    /**
                     * @description A game's reference. Letter case is ignored.
                     * @example STARDRIFT1
                     */
                    game?: string;
                    /**
                     * @description A match's number, in that game.
                     * @example 1
                     */
                    match?: number;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReportReceipt"];
                };
            };
            /** @description `invalid_request`, `malformed_json`, `self_report` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found`, `match_not_found`, `conversation_not_found`, `message_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_their_message` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_reports` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReport: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `report_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setReportState: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 4 */
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "state": "closed",
                 *       "note": "Only a joke"
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    state: "open" | "closed";
                    /**
                     * @description For support alone. It stays unless given.
                     * @example Muted for a day
                     */
                    note?: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Report"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `report_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeResults: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /**
                 * @description A game's reference. Letter case is ignored.
                 * @example STARDRIFT1
                 */
                reference: string;
                /**
                 * @description A player id, or `me` for the caller.
                 * @example 413
                 */
                id: number | "me";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_not_found`, `game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createLiveTicket: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LiveTicket"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `push_disabled` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_live_tickets` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAuditEntries: {
        parameters: {
            query?: {
                playerId?: number;
                keyId?: number;
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["AuditEntry"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Webhook"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://example.com/gameon",
                 *       "types": [
                 *         "match.finished"
                 *       ],
                 *       "paused": true
                 *     }
                 */
                "application/json": {
                    /**
                     * @description An https URL with a public address, unless `GAMEON_PRIVATE_WEBHOOKS` is true.
                     * @example https://example.com/gameon
                     */
                    url: string;
                    /**
                     * @example [
                     *       "match.finished"
                     *     ]
                     */
                    types: ("badge.awarded" | "balances.changed" | "board.period_closed" | "board.reward_paid" | "friend.accepted" | "friend.requested" | "match.claimed" | "match.disputed" | "match.finished" | "match.forfeited" | "match.found" | "match.reported" | "match.state_changed" | "message.created" | "party.changed" | "party.queued" | "player.created" | "player.erased" | "player.state_changed" | "purchase.recorded" | "purchase.refunded" | "report.created" | "turn.taken")[];
                    /**
                     * @description While it is paused, its events are kept and none is sent.
                     * @default false
                     */
                    paused?: boolean;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RevealedWebhook"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_webhooks` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `webhook_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 2 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `webhook_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 2 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "types": [
                 *         "match.finished",
                 *         "player.erased"
                 *       ]
                 *     }
                 */
                "application/json": {
                    /**
                     * @description An https URL with a public address, unless `GAMEON_PRIVATE_WEBHOOKS` is true.
                     * @example https://example.com/gameon
                     */
                    url?: string;
                    /**
                     * @example [
                     *       "match.finished"
                     *     ]
                     */
                    types?: ("badge.awarded" | "balances.changed" | "board.period_closed" | "board.reward_paid" | "friend.accepted" | "friend.requested" | "match.claimed" | "match.disputed" | "match.finished" | "match.forfeited" | "match.found" | "match.reported" | "match.state_changed" | "message.created" | "party.changed" | "party.queued" | "player.created" | "player.erased" | "player.state_changed" | "purchase.recorded" | "purchase.refunded" | "report.created" | "turn.taken")[];
                    /** @description While it is paused, its events are kept and none is sent. */
                    paused?: boolean;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `webhook_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    rotateWebhookSecret: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RevealedWebhook"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `webhook_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeliveryStatus"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `webhook_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                state?: "pending" | "delivered" | "failed";
            };
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["Delivery"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `webhook_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retryDelivery: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
                /** @example 1 */
                deliveryId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Accepted */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeliveryStatus"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `webhook_not_found`, `delivery_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRpgGames: {
        parameters: {
            query?: {
                channelId?: string;
                campaignId?: number;
                state?: "lobby" | "starting" | "active" | "inactive" | "finished";
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RpgGame"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createRpgGame: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "channelId": "41771983423143937"
                 *     }
                 */
                "application/json": {
                    /** @default null */
                    channelId?: string | null;
                    /**
                     * @description The optional rules to turn on or off, whatever the campaign's are.
                     * @example all
                     */
                    rules?: "all" | {
                        /** @description With no enemy about, anybody may act, and nothing costs action points. */
                        freeWalking?: boolean;
                        /** @description Characters walk through one another, and swap places. */
                        passFriends?: boolean;
                        /** @description A turn with nothing left to do ends by itself. */
                        autoEndTurn?: boolean;
                        /** @description A user may join after the start. */
                        lateJoining?: boolean;
                        /** @description The fallen get up once a fight is over. */
                        revival?: boolean;
                        /** @description The whole party learns what one character witnesses and explores. */
                        sharedKnowledge?: boolean;
                        /** @description Enemies grow with the party. */
                        scaleEnemies?: boolean;
                    };
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgGame"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `user_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_games` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    joinRpgGame: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678913
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "token": "<the lobby's token>"
                 *     }
                 */
                "application/json": {
                    /**
                     * @description In either case. Spaces and dashes are ignored.
                     * @example K7MW-XA3D-RT9E
                     */
                    token: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgGame"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `user_only`, `user_removed` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `unknown_game_token` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_full`, `wrong_game_state`, `game_changed`, `game_cannot_grow`, `game_too_long`, `no_free_cell` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRpgGame: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgGame"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteRpgGame: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 3 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `host_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setRpgReady: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 2 */
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "ready": true
                 *     }
                 */
                "application/json": {
                    ready: boolean;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgGame"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `user_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    startRpgGame: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 2 */
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "campaignId": 1
                 *     }
                 */
                "application/json": {
                    /** @example 1 */
                    campaignId: number;
                    /** @description The same seed and actions give the same game. Random unless given, and never shown. */
                    seed?: string | number;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgGame"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `host_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `campaign_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state`, `users_not_ready`, `game_changed`, `game_cannot_grow`, `game_too_long` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setRpgCharacter: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 2 */
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Isolde",
                 *       "class": "Warden",
                 *       "race": "Human"
                 *     }
                 */
                "application/json": {
                    /** @example Isolde */
                    name: string;
                    /**
                     * @description One of the campaign's, in any letter case.
                     * @example Warden
                     */
                    class: string;
                    /**
                     * @description One of the campaign's, in any letter case.
                     * @example Human
                     */
                    race: string;
                    /**
                     * @default
                     * @example Lawful, when watched
                     */
                    alignment?: string;
                    /**
                     * @default
                     * @example She rowed the ferry until it sank.
                     */
                    backstory?: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgGame"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `user_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state`, `user_has_left`, `character_in_play`, `game_changed`, `game_cannot_grow`, `game_too_long`, `no_free_cell` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    leaveRpgGame: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 2 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgGame"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `user_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state`, `game_changed`, `game_cannot_grow`, `game_too_long` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    resumeRpgGame: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 2 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgGame"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `host_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state`, `game_changed`, `game_cannot_grow`, `game_too_long` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    finishRpgGame: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 2 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgGame"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `host_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state`, `game_changed`, `game_cannot_grow`, `game_too_long` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    skipRpgTurn: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgGame"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `host_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state`, `no_characters_yet`, `game_changed`, `game_cannot_grow`, `game_too_long`, `no_turn_to_skip` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    removeRpgUser: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
                /** @example 80351110224678913 */
                discordId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `host_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `user_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state`, `host_not_removable`, `game_changed`, `game_cannot_grow`, `game_too_long` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRpgView: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgView"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state`, `user_has_left`, `no_character` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeRpgAction: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "end_turn"
                 *     }
                 */
                "application/json": components["schemas"]["RpgAction"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgActionResult"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `user_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state`, `user_has_left`, `no_character`, `game_changed`, `game_cannot_grow`, `game_too_long`, `rpg_not_active`, `character_absent`, `character_dead`, `not_your_turn`, `no_turn_to_skip`, `not_enough_action_points`, `cell_blocked`, `no_path`, `no_free_cell`, `target_not_seen`, `target_out_of_range`, `target_dead`, `target_not_enemy`, `target_not_friend`, `target_not_corpse`, `target_not_merchant`, `target_not_companion`, `nothing_to_open`, `nothing_to_close`, `locked`, `no_such_choice`, `skill_not_known`, `skill_not_ready`, `item_not_in_pack`, `item_has_no_effect`, `item_does_not_fit`, `slot_empty`, `nothing_to_loot`, `nothing_to_say`, `out_of_stock`, `not_enough_money`, `merchant_cannot_pay`, `too_much_to_carry` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRpgLog: {
        parameters: {
            query?: {
                /** @description The last id that the bot has seen, or 0. The list then runs oldest first. */
                after?: number;
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RpgLogEntry"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRpgMap: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state`, `user_has_left`, `no_character` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRpgMapPng: {
        parameters: {
            query?: never;
            header?: {
                /**
                 * @description The user whom the bot acts for.
                 * @example 80351110224678912
                 */
                "Discord-User-Id"?: string;
                /** @description `true`, in place of `Discord-User-Id`, to see and change everything. */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/png": unknown;
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong_game_state`, `user_has_left`, `no_character` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRpgCampaigns: {
        parameters: {
            query?: {
                /** @description A part of the name, in any letter case. */
                search?: string;
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RpgCampaignSummary"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createRpgCampaign: {
        parameters: {
            query?: never;
            header?: {
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "The Cellar",
                 *       "classes": {
                 *         "Porter": {}
                 *       },
                 *       "races": {
                 *         "Human": {}
                 *       },
                 *       "creatures": {
                 *         "Rat": {
                 *           "attributes": {
                 *             "hp": 6
                 *           },
                 *           "unlocks": {
                 *             "events": [
                 *               "Quiet"
                 *             ]
                 *           }
                 *         }
                 *       },
                 *       "map": {
                 *         "rows": [
                 *           "@....",
                 *           "...r!"
                 *         ],
                 *         "legend": {
                 *           "r": {
                 *             "creature": "Rat"
                 *           },
                 *           "!": {
                 *             "event": "Quiet"
                 *           }
                 *         }
                 *       },
                 *       "events": {
                 *         "Quiet": {
                 *           "content": "The cellar is yours again.",
                 *           "wins": true
                 *         }
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @description For editors. It is not stored. */
                    $schema?: string;
                    name: string;
                    /** @default  */
                    description?: string;
                    /** @description Told to the party as play begins. */
                    opening?: string;
                    /**
                     * @description The optional rules to play by. A game can overrule each.
                     * @example all
                     */
                    rules?: "all" | {
                        /** @description With no enemy about, anybody may act, and nothing costs action points. */
                        freeWalking?: boolean;
                        /** @description Characters walk through one another, and swap places. */
                        passFriends?: boolean;
                        /** @description A turn with nothing left to do ends by itself. */
                        autoEndTurn?: boolean;
                        /** @description A user may join after the start. */
                        lateJoining?: boolean;
                        /** @description The fallen get up once a fight is over. */
                        revival?: boolean;
                        /** @description The whole party learns what one character witnesses and explores. */
                        sharedKnowledge?: boolean;
                        /** @description Enemies grow with the party. */
                        scaleEnemies?: boolean;
                    };
                    classes: {
                        [key: string]: {
                            /** @default  */
                            description?: string;
                            /** @default null */
                            sprite?: string | null;
                            /** @default {} */
                            attributes?: {
                                /** @default 20 */
                                hp?: number;
                                /** @default 3 */
                                strength?: number;
                                /** @default 3 */
                                dexterity?: number;
                                /** @default 3 */
                                intelligence?: number;
                                /** @default 3 */
                                charisma?: number;
                                /** @default 5 */
                                perception?: number;
                                /** @default 3 */
                                initiative?: number;
                                /** @default 6 */
                                actionPoints?: number;
                            };
                            /** @enum {string} */
                            attackAttribute?: "strength" | "dexterity" | "intelligence";
                            /**
                             * @description Item names, by slot. These come on top of the pack.
                             * @default {}
                             */
                            equipment?: {
                                helmet?: string | null;
                                chest?: string | null;
                                legArmor?: string | null;
                                boots?: string | null;
                                leftHand?: string | null;
                                rightHand?: string | null;
                                accessory?: string | null;
                            };
                            /** @default 0 */
                            money?: number;
                            /** @description Amounts, by item name. */
                            pack?: {
                                [key: string]: number;
                            };
                            /** @default [] */
                            skills?: string[];
                        };
                    };
                    races: {
                        [key: string]: {
                            /** @default  */
                            description?: string;
                            /**
                             * @description Added to the class's.
                             * @default {}
                             */
                            attributes?: {
                                /** @default 0 */
                                hp?: number;
                                /** @default 0 */
                                strength?: number;
                                /** @default 0 */
                                dexterity?: number;
                                /** @default 0 */
                                intelligence?: number;
                                /** @default 0 */
                                charisma?: number;
                                /** @default 0 */
                                perception?: number;
                                /** @default 0 */
                                initiative?: number;
                                /** @default 0 */
                                actionPoints?: number;
                            };
                            /** @default 0 */
                            money?: number;
                            /** @description Amounts, by item name. */
                            pack?: {
                                [key: string]: number;
                            };
                            /** @default [] */
                            skills?: string[];
                        };
                    };
                    items?: {
                        [key: string]: {
                            /** @default null */
                            sprite?: string | null;
                            /** @description Where it is worn. Null if it cannot be. */
                            fits?: ("helmet" | "chest" | "legArmor" | "boots" | "hand" | "twoHands" | "accessory") | null;
                            /**
                             * @description The sides of a weapon's damage die, or 0.
                             * @default 0
                             */
                            damage?: number;
                            /** @default 0 */
                            armor?: number;
                            /**
                             * @description How far a weapon or an effect reaches.
                             * @default 1
                             */
                            range?: number;
                            /** @description What using one up does. */
                            effect?: ("heal" | "harm" | "energize" | "stun") | null;
                            /**
                             * @description The strength of its effect.
                             * @default 0
                             */
                            power?: number;
                            /** @default 0 */
                            basePrice?: number;
                            /** @default 0 */
                            hp?: number;
                            /** @default 0 */
                            strength?: number;
                            /** @default 0 */
                            dexterity?: number;
                            /** @default 0 */
                            intelligence?: number;
                            /** @default 0 */
                            charisma?: number;
                            /** @default 0 */
                            perception?: number;
                            /** @default 0 */
                            initiative?: number;
                            /** @default 0 */
                            actionPoints?: number;
                            description?: string | null;
                            /** @description Rolled in place of the `damage` die. */
                            damageDice?: string | null;
                            /** @description Rolled in place of `power`. */
                            powerDice?: string | null;
                        };
                    };
                    skills?: {
                        [key: string]: {
                            /** @enum {string} */
                            effect: "heal" | "harm" | "energize" | "stun";
                            /** @default 1 */
                            power?: number;
                            /** @default 1 */
                            range?: number;
                            /**
                             * @description In action points.
                             * @default 3
                             */
                            cost?: number;
                            /**
                             * @description The rounds that it rests after the one in which it is used.
                             * @default 0
                             */
                            cooldown?: number;
                            /** @description Rolled in place of `power`. */
                            powerDice?: string | null;
                        };
                    };
                    creatures?: {
                        [key: string]: {
                            /**
                             * @description Only an enemy takes turns. A merchant sells its pack.
                             * @enum {string}
                             */
                            role?: "enemy" | "merchant" | "npc";
                            /** @default 1 */
                            level?: number;
                            /** @default null */
                            sprite?: string | null;
                            /** @default {} */
                            attributes?: {
                                /** @default 20 */
                                hp?: number;
                                /** @default 3 */
                                strength?: number;
                                /** @default 3 */
                                dexterity?: number;
                                /** @default 3 */
                                intelligence?: number;
                                /** @default 3 */
                                charisma?: number;
                                /** @default 5 */
                                perception?: number;
                                /** @default 3 */
                                initiative?: number;
                                /** @default 6 */
                                actionPoints?: number;
                            };
                            /** @enum {string} */
                            attackAttribute?: "strength" | "dexterity" | "intelligence";
                            /**
                             * @description Item names, by slot. These come on top of the pack.
                             * @default {}
                             */
                            equipment?: {
                                helmet?: string | null;
                                chest?: string | null;
                                legArmor?: string | null;
                                boots?: string | null;
                                leftHand?: string | null;
                                rightHand?: string | null;
                                accessory?: string | null;
                            };
                            /** @default 0 */
                            money?: number;
                            /** @description Amounts, by item name. */
                            pack?: {
                                [key: string]: number;
                            };
                            /** @default [] */
                            skills?: string[];
                            /**
                             * @description What its death makes available.
                             * @default {}
                             */
                            unlocks?: {
                                /** @default [] */
                                events?: string[];
                                /** @default [] */
                                dialogs?: string[];
                            };
                            /**
                             * @description Cells to place it on, besides those that the legend gives. The top left is 0, 0.
                             * @default []
                             */
                            at?: {
                                x: number;
                                y: number;
                            }[];
                            description?: string;
                            /** @description The flags that its death sets. */
                            sets?: string[];
                        };
                    };
                    objects?: {
                        [key: string]: {
                            /** @default null */
                            sprite?: string | null;
                            /**
                             * @description It blocks the way. No two solid things may share a cell.
                             * @default true
                             */
                            solid?: boolean;
                            /**
                             * @description Cells to place it on, besides those that the legend gives. The top left is 0, 0.
                             * @default []
                             */
                            at?: {
                                x: number;
                                y: number;
                            }[];
                            description?: string;
                            /**
                             * @description A shut door blocks the way and the view.
                             * @enum {string}
                             */
                            kind?: "door" | "chest";
                            /** @description Any one of these opens it. */
                            lock?: {
                                /** @description An item, which is not used up. */
                                key?: string;
                                /**
                                 * @description Once this is set, it is no longer locked.
                                 * @example gate open
                                 */
                                flag?: string;
                                /** @description Each character may try this once. */
                                check?: {
                                    /** @enum {string} */
                                    attribute: "strength" | "dexterity" | "intelligence" | "charisma" | "perception";
                                    difficulty: number;
                                };
                            };
                            /** @description Of a chest. Whoever opens it takes them. */
                            contents?: {
                                money?: number;
                                /** @description Amounts, by item name. */
                                pack?: {
                                    [key: string]: number;
                                };
                            };
                            /** @description The flags that opening it sets. */
                            sets?: string[];
                        };
                    };
                    map: {
                        /** @description `#` is wall, `.` floor and `@` the one start. Rows are equally long, in Unicode code points. */
                        rows: string[];
                        /** @description What the other characters stand for. */
                        legend?: {
                            [key: string]: {
                                /**
                                 * @description Make a space `wall` to leave the outside of the map blank.
                                 * @enum {string}
                                 */
                                terrain?: "floor" | "wall";
                                /** @default false */
                                start?: boolean;
                                creature?: string;
                                object?: string;
                                event?: string;
                            };
                        };
                    };
                    /** @description Each must be on the map. One that is placed on several cells fires once at each. */
                    events?: {
                        [key: string]: {
                            content: string;
                            /**
                             * @description How near a character must come, walls or not.
                             * @default 1
                             */
                            range?: number;
                            /**
                             * @description Unless given: `not_available` if anything unlocks it, and otherwise `available`.
                             * @enum {string}
                             */
                            status?: "available" | "not_available";
                            /** @default {} */
                            unlocks?: {
                                /** @default [] */
                                events?: string[];
                                /** @default [] */
                                dialogs?: string[];
                            };
                            /**
                             * @description It ends the game in victory.
                             * @default false
                             */
                            wins?: boolean;
                            /**
                             * @description Cells to place it on, besides those that the legend gives. The top left is 0, 0.
                             * @default []
                             */
                            at?: {
                                x: number;
                                y: number;
                            }[];
                            /** @description Only while all of these flags are set. */
                            when?: string[];
                            /** @description Only while none of these flags is set. */
                            unless?: string[];
                            /** @description The flags that it sets. */
                            sets?: string[];
                            trap?: {
                                /** @example 1d8+2 */
                                damage: string;
                                /** @description Noticed if 10 plus perception comes to this, and disarmed by a check of dexterity. */
                                difficulty: number;
                            };
                        };
                    };
                    /** @description A speaker's are played in the order written, except that names which are whole numbers come first. */
                    dialogs?: {
                        [key: string]: {
                            /** @description A creature or object that is placed exactly once. */
                            speaker: string;
                            content: string;
                            /**
                             * @description Unless given: `not_available` if anything unlocks it, and otherwise `available`.
                             * @enum {string}
                             */
                            status?: "available" | "not_available";
                            /** @default {} */
                            unlocks?: {
                                /** @default [] */
                                events?: string[];
                                /** @default [] */
                                dialogs?: string[];
                            };
                            /** @description Only while all of these flags are set. */
                            when?: string[];
                            /** @description Only while none of these flags is set. */
                            unless?: string[];
                            /** @description The flags that it sets. */
                            sets?: string[];
                            /** @description The answers, of which the party gives one. */
                            choices?: {
                                label: string;
                                /** @description Only while all of these flags are set. */
                                when?: string[];
                                /** @description Only while none of these flags is set. */
                                unless?: string[];
                                /** @description Only a character who can pay this has the choice. */
                                price?: {
                                    money?: number;
                                    /** @description Amounts, by item name. */
                                    pack?: {
                                        [key: string]: number;
                                    };
                                };
                                /** @description Passed if a d20 plus the attribute comes to the difficulty. */
                                check?: {
                                    /** @enum {string} */
                                    attribute: "strength" | "dexterity" | "intelligence" | "charisma" | "perception";
                                    difficulty: number;
                                };
                                /** @description What follows, unless a check is failed. */
                                success: {
                                    content: string;
                                    /** @example 1d8+2 */
                                    damage?: string;
                                    /** @example 1d8+2 */
                                    healing?: string;
                                    gives?: {
                                        money?: number;
                                        /** @description Amounts, by item name. */
                                        pack?: {
                                            [key: string]: number;
                                        };
                                    };
                                    /** @description The flags that it sets. */
                                    sets?: string[];
                                    /**
                                     * @description The speaker's role from now on.
                                     * @enum {string}
                                     */
                                    becomes?: "enemy" | "merchant" | "npc";
                                    wins?: boolean;
                                };
                                failure?: {
                                    content: string;
                                    /** @example 1d8+2 */
                                    damage?: string;
                                    /** @example 1d8+2 */
                                    healing?: string;
                                    gives?: {
                                        money?: number;
                                        /** @description Amounts, by item name. */
                                        pack?: {
                                            [key: string]: number;
                                        };
                                    };
                                    /** @description The flags that it sets. */
                                    sets?: string[];
                                    /**
                                     * @description The speaker's role from now on.
                                     * @enum {string}
                                     */
                                    becomes?: "enemy" | "merchant" | "npc";
                                    wins?: boolean;
                                };
                            }[];
                        };
                    };
                    /** @description Ignored, so that a campaign can be read, edited and sent again. */
                    id?: number;
                    /** @description Ignored, like `id`. */
                    createdAt?: string;
                    /** @description Ignored, like `id`. */
                    warnings?: unknown[];
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgCampaign"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    checkRpgCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "name: The Cellar\nclases: { Porter: {} }\n",
                 *       "fileName": "cellar.yaml"
                 *     }
                 */
                "application/json": {
                    text: string;
                    /**
                     * @description Its ending tells YAML from JSON. Without one, the text does.
                     * @default
                     */
                    fileName?: string;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgCampaignCheck"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRpgCampaign: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgCampaign"] | components["schemas"]["RpgCampaignChoices"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `campaign_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteRpgCampaign: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 3 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `campaign_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `campaign_in_use` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRpgCampaignSchema: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRpgItems: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RpgItem"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createRpgItem: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Eel spear",
                 *       "fits": "twoHands",
                 *       "damage": 5,
                 *       "basePrice": 12
                 *     }
                 */
                "application/json": {
                    /** @example Boat hook */
                    name: string;
                    /** @default null */
                    sprite?: string | null;
                    /** @description Where it is worn. Null if it cannot be. */
                    fits?: ("helmet" | "chest" | "legArmor" | "boots" | "hand" | "twoHands" | "accessory") | null;
                    /**
                     * @description The sides of a weapon's damage die, or 0.
                     * @default 0
                     */
                    damage?: number;
                    /** @default 0 */
                    armor?: number;
                    /**
                     * @description How far a weapon or an effect reaches.
                     * @default 1
                     */
                    range?: number;
                    /** @description What using one up does. */
                    effect?: ("heal" | "harm" | "energize" | "stun") | null;
                    /**
                     * @description The strength of its effect.
                     * @default 0
                     */
                    power?: number;
                    /** @default 0 */
                    basePrice?: number;
                    /** @default 0 */
                    hp?: number;
                    /** @default 0 */
                    strength?: number;
                    /** @default 0 */
                    dexterity?: number;
                    /** @default 0 */
                    intelligence?: number;
                    /** @default 0 */
                    charisma?: number;
                    /** @default 0 */
                    perception?: number;
                    /** @default 0 */
                    initiative?: number;
                    /** @default 0 */
                    actionPoints?: number;
                    description?: string | null;
                    /** @description Rolled in place of the `damage` die. */
                    damageDice?: string | null;
                    /** @description Rolled in place of `power`. */
                    powerDice?: string | null;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgItem"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRpgItem: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgItem"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `item_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteRpgItem: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 40 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `item_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `item_in_use` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateRpgItem: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 40 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "damage": 6
                 *     }
                 */
                "application/json": {
                    /** @example Boat hook */
                    name?: string;
                    sprite?: string | null;
                    fits?: ("helmet" | "chest" | "legArmor" | "boots" | "hand" | "twoHands" | "accessory") | null;
                    damage?: number;
                    armor?: number;
                    range?: number;
                    effect?: ("heal" | "harm" | "energize" | "stun") | null;
                    power?: number;
                    basePrice?: number;
                    hp?: number;
                    strength?: number;
                    dexterity?: number;
                    intelligence?: number;
                    charisma?: number;
                    perception?: number;
                    initiative?: number;
                    actionPoints?: number;
                    description?: string | null;
                    /** @description Rolled in place of the `damage` die. */
                    damageDice?: string | null;
                    /** @description Rolled in place of `power`. */
                    powerDice?: string | null;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgItem"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `item_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `item_in_use`, `item_worn` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRpgSkills: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RpgSkill"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createRpgSkill: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Poultice",
                 *       "effect": "heal",
                 *       "power": 6,
                 *       "cost": 2
                 *     }
                 */
                "application/json": {
                    /** @example Mend */
                    name: string;
                    /** @enum {string} */
                    effect: "heal" | "harm" | "energize" | "stun";
                    /** @default 1 */
                    power?: number;
                    /** @default 1 */
                    range?: number;
                    /**
                     * @description In action points.
                     * @default 3
                     */
                    cost?: number;
                    /**
                     * @description The rounds that it rests after the one in which it is used.
                     * @default 0
                     */
                    cooldown?: number;
                    /** @description Rolled in place of `power`. */
                    powerDice?: string | null;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgSkill"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRpgSkill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgSkill"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `skill_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteRpgSkill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 10 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `skill_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `skill_in_use` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateRpgSkill: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 10 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "cooldown": 2
                 *     }
                 */
                "application/json": {
                    /** @example Mend */
                    name?: string;
                    /** @enum {string} */
                    effect?: "heal" | "harm" | "energize" | "stun";
                    power?: number;
                    range?: number;
                    cost?: number;
                    cooldown?: number;
                    /** @description Rolled in place of `power`. */
                    powerDice?: string | null;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgSkill"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `skill_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRpgEntities: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RpgEntity"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createRpgEntity: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Cellar rat",
                 *       "x": 3,
                 *       "y": 2,
                 *       "creature": {
                 *         "attributes": {
                 *           "hp": 6
                 *         }
                 *       }
                 *     }
                 */
                "application/json": {
                    /** @example Cellar rat */
                    name: string;
                    x: number;
                    y: number;
                    sprite?: string | null;
                    /** @description True unless given. */
                    solid?: boolean;
                    skills?: {
                        /** @example 1 */
                        skillId: number;
                        /** @default 0 */
                        readyInRound?: number;
                    }[];
                    /** @description What its death in play makes available. */
                    unlocks?: {
                        events?: number[];
                        dialogs?: number[];
                    };
                    /** @description Null, or left out of a new entity, for an object. */
                    creature?: {
                        /**
                         * @description `enemy` unless given. Only a user makes a `player`.
                         * @enum {string}
                         */
                        role?: "player" | "enemy" | "merchant" | "npc";
                        level?: number;
                        experience?: number;
                        /** @description Before worn items. */
                        attributes?: {
                            hp?: number;
                            strength?: number;
                            dexterity?: number;
                            intelligence?: number;
                            charisma?: number;
                            perception?: number;
                            initiative?: number;
                            actionPoints?: number;
                        };
                        /** @enum {string} */
                        attackAttribute?: "strength" | "dexterity" | "intelligence";
                        /** @description Cut to its maximum, which is also the default. At 0 it is dead. */
                        hp?: number;
                        /** @description What is left of this turn. */
                        actionPoints?: number;
                        /** @description Action points that its next turn will lack. */
                        stun?: number;
                        money?: number;
                        pack?: {
                            /** @example 1 */
                            itemId: number;
                            amount: number;
                        }[];
                        /** @description Item ids, by slot. They come on top of the pack, and a replaced one is gone. */
                        equipment?: {
                            [key: string]: number | null;
                        };
                        player?: {
                            alignment?: string;
                            backstory?: string;
                        };
                    } | null;
                    description?: string | null;
                    /** @description The flags that its death or its opening sets. */
                    sets?: string[];
                    kind?: ("door" | "chest") | null;
                    /** @description Of a door or a chest. */
                    open?: boolean;
                    /** @description Any one of these opens it. It is replaced whole, and null removes it. */
                    lock?: {
                        /**
                         * @description An item, which is not used up.
                         * @example 1
                         */
                        keyId?: number;
                        /**
                         * @description Once this is set, it is no longer locked.
                         * @example gate open
                         */
                        flag?: string;
                        /** @description Each character may try this once. */
                        check?: {
                            /** @enum {string} */
                            attribute: "strength" | "dexterity" | "intelligence" | "charisma" | "perception";
                            difficulty: number;
                        };
                    } | null;
                    /** @description Of a chest. They are replaced whole. */
                    contents?: {
                        /** @default 0 */
                        money?: number;
                        /** @default [] */
                        pack?: {
                            /** @example 1 */
                            itemId: number;
                            amount: number;
                        }[];
                    } | null;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgEntity"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `item_not_found`, `skill_not_found`, `entity_not_found`, `event_not_found`, `dialog_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_changed`, `game_cannot_grow`, `game_too_long`, `scene_not_set`, `scene_too_large`, `cell_not_floor`, `cell_taken`, `equipment_misfit`, `not_openable`, `player_character` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRpgEntity: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
                /** @example 1 */
                entityId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgEntity"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `entity_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteRpgEntity: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
                /** @example 70 */
                entityId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `entity_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_changed`, `game_cannot_grow`, `game_too_long`, `player_character` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateRpgEntity: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
                /** @example 70 */
                entityId: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "name": "Giant rat"
                 *     }
                 */
                "application/json": {
                    /** @example Cellar rat */
                    name?: string;
                    x?: number;
                    y?: number;
                    sprite?: string | null;
                    /** @description True unless given. */
                    solid?: boolean;
                    skills?: {
                        /** @example 1 */
                        skillId: number;
                        /** @default 0 */
                        readyInRound?: number;
                    }[];
                    /** @description What its death in play makes available. */
                    unlocks?: {
                        events?: number[];
                        dialogs?: number[];
                    };
                    /** @description Null, or left out of a new entity, for an object. */
                    creature?: {
                        /**
                         * @description `enemy` unless given. Only a user makes a `player`.
                         * @enum {string}
                         */
                        role?: "player" | "enemy" | "merchant" | "npc";
                        level?: number;
                        experience?: number;
                        /** @description Before worn items. */
                        attributes?: {
                            hp?: number;
                            strength?: number;
                            dexterity?: number;
                            intelligence?: number;
                            charisma?: number;
                            perception?: number;
                            initiative?: number;
                            actionPoints?: number;
                        };
                        /** @enum {string} */
                        attackAttribute?: "strength" | "dexterity" | "intelligence";
                        /** @description Cut to its maximum, which is also the default. At 0 it is dead. */
                        hp?: number;
                        /** @description What is left of this turn. */
                        actionPoints?: number;
                        /** @description Action points that its next turn will lack. */
                        stun?: number;
                        money?: number;
                        pack?: {
                            /** @example 1 */
                            itemId: number;
                            amount: number;
                        }[];
                        /** @description Item ids, by slot. They come on top of the pack, and a replaced one is gone. */
                        equipment?: {
                            [key: string]: number | null;
                        };
                        player?: {
                            alignment?: string;
                            backstory?: string;
                        };
                    } | null;
                    description?: string | null;
                    /** @description The flags that its death or its opening sets. */
                    sets?: string[];
                    kind?: ("door" | "chest") | null;
                    /** @description Of a door or a chest. */
                    open?: boolean;
                    /** @description Any one of these opens it. It is replaced whole, and null removes it. */
                    lock?: {
                        /**
                         * @description An item, which is not used up.
                         * @example 1
                         */
                        keyId?: number;
                        /**
                         * @description Once this is set, it is no longer locked.
                         * @example gate open
                         */
                        flag?: string;
                        /** @description Each character may try this once. */
                        check?: {
                            /** @enum {string} */
                            attribute: "strength" | "dexterity" | "intelligence" | "charisma" | "perception";
                            difficulty: number;
                        };
                    } | null;
                    /** @description Of a chest. They are replaced whole. */
                    contents?: {
                        /** @default 0 */
                        money?: number;
                        /** @default [] */
                        pack?: {
                            /** @example 1 */
                            itemId: number;
                            amount: number;
                        }[];
                    } | null;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgEntity"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `item_not_found`, `skill_not_found`, `entity_not_found`, `event_not_found`, `dialog_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_changed`, `game_cannot_grow`, `game_too_long`, `scene_too_large`, `cell_not_floor`, `cell_taken`, `equipment_misfit`, `not_openable`, `player_character` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRpgEvents: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RpgEvent"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createRpgEvent: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "x": 3,
                 *       "y": 2,
                 *       "content": "The floor creaks."
                 *     }
                 */
                "application/json": {
                    x: number;
                    y: number;
                    /** @example The floor creaks. */
                    content: string;
                    /** @description 1 unless given. */
                    range?: number;
                    /**
                     * @description `available`, the default, also lets a fired one fire again.
                     * @enum {string}
                     */
                    status?: "available" | "not_available";
                    unlocks?: {
                        events?: number[];
                        dialogs?: number[];
                    };
                    wins?: boolean;
                    /** @description Only while all of these flags are set. */
                    when?: string[];
                    /** @description Only while none of these flags is set. */
                    unless?: string[];
                    /** @description The flags that it sets. */
                    sets?: string[];
                    /** @description It is replaced whole, and null removes it. */
                    trap?: {
                        /** @example 1d8+2 */
                        damage: string;
                        /** @description Noticed if 10 plus perception comes to this, and disarmed by a check of dexterity. */
                        difficulty: number;
                        noticed?: boolean;
                    } | null;
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgEvent"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `event_not_found`, `dialog_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_changed`, `game_cannot_grow`, `game_too_long`, `scene_not_set`, `scene_too_large`, `cell_not_floor` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRpgEvent: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
                /** @example 1 */
                eventId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgEvent"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `event_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteRpgEvent: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
                /** @example 13 */
                eventId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `event_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_changed`, `game_cannot_grow`, `game_too_long` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateRpgEvent: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
                /** @example 13 */
                eventId: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "range": 2
                 *     }
                 */
                "application/json": {
                    x?: number;
                    y?: number;
                    /** @example The floor creaks. */
                    content?: string;
                    /** @description 1 unless given. */
                    range?: number;
                    /**
                     * @description `available`, the default, also lets a fired one fire again.
                     * @enum {string}
                     */
                    status?: "available" | "not_available";
                    unlocks?: {
                        events?: number[];
                        dialogs?: number[];
                    };
                    wins?: boolean;
                    /** @description Only while all of these flags are set. */
                    when?: string[];
                    /** @description Only while none of these flags is set. */
                    unless?: string[];
                    /** @description The flags that it sets. */
                    sets?: string[];
                    /** @description It is replaced whole, and null removes it. */
                    trap?: {
                        /** @example 1d8+2 */
                        damage: string;
                        /** @description Noticed if 10 plus perception comes to this, and disarmed by a check of dexterity. */
                        difficulty: number;
                        noticed?: boolean;
                    } | null;
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgEvent"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `event_not_found`, `dialog_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_changed`, `game_cannot_grow`, `game_too_long`, `scene_too_large`, `cell_not_floor` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRpgDialogs: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["RpgDialog"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createRpgDialog: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
                /** @description Any unique text. A repeat within a day does nothing, and gets the first answer. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "speakerId": 1,
                 *       "content": "Mind the third step."
                 *     }
                 */
                "application/json": {
                    /** @example 1 */
                    speakerId: number;
                    /** @description Null for whichever player comes first. */
                    listenerId?: number | null;
                    /** @example Mind the third step. */
                    content: string;
                    /**
                     * @description `available` unless given.
                     * @enum {string}
                     */
                    status?: "available" | "not_available" | "used";
                    unlocks?: {
                        events?: number[];
                        dialogs?: number[];
                    };
                    /** @description Only while all of these flags are set. */
                    when?: string[];
                    /** @description Only while none of these flags is set. */
                    unless?: string[];
                    /** @description The flags that it sets. */
                    sets?: string[];
                    /** @description The answers, of which the party gives one. */
                    choices?: {
                        label: string;
                        /** @description Only while all of these flags are set. */
                        when?: string[];
                        /** @description Only while none of these flags is set. */
                        unless?: string[];
                        /** @description Only a character who can pay this has the choice. */
                        price?: {
                            /** @default 0 */
                            money?: number;
                            /** @default [] */
                            pack?: {
                                /** @example 1 */
                                itemId: number;
                                amount: number;
                            }[];
                        };
                        /** @description Passed if a d20 plus the attribute comes to the difficulty. */
                        check?: {
                            /** @enum {string} */
                            attribute: "strength" | "dexterity" | "intelligence" | "charisma" | "perception";
                            difficulty: number;
                        };
                        /** @description What follows, unless a check is failed. */
                        success: {
                            content: string;
                            /** @example 1d8+2 */
                            damage?: string;
                            /** @example 1d8+2 */
                            healing?: string;
                            gives?: {
                                /** @default 0 */
                                money?: number;
                                /** @default [] */
                                pack?: {
                                    /** @example 1 */
                                    itemId: number;
                                    amount: number;
                                }[];
                            };
                            /** @description The flags that it sets. */
                            sets?: string[];
                            /**
                             * @description The speaker's role from now on.
                             * @enum {string}
                             */
                            becomes?: "enemy" | "merchant" | "npc";
                            wins?: boolean;
                        };
                        failure?: {
                            content: string;
                            /** @example 1d8+2 */
                            damage?: string;
                            /** @example 1d8+2 */
                            healing?: string;
                            gives?: {
                                /** @default 0 */
                                money?: number;
                                /** @default [] */
                                pack?: {
                                    /** @example 1 */
                                    itemId: number;
                                    amount: number;
                                }[];
                            };
                            /** @description The flags that it sets. */
                            sets?: string[];
                            /**
                             * @description The speaker's role from now on.
                             * @enum {string}
                             */
                            becomes?: "enemy" | "merchant" | "npc";
                            wins?: boolean;
                        };
                    }[];
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgDialog"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `item_not_found`, `entity_not_found`, `event_not_found`, `dialog_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_changed`, `game_cannot_grow`, `game_too_long`, `scene_not_set`, `scene_too_large` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRpgDialog: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
                /** @example 1 */
                dialogId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgDialog"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `dialog_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteRpgDialog: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
                /** @example 13 */
                dialogId: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description No Content */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `dialog_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_changed`, `game_cannot_grow`, `game_too_long` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    updateRpgDialog: {
        parameters: {
            query?: never;
            header?: {
                /** @description The user whom the bot acts for. */
                "Discord-User-Id"?: string;
                /**
                 * @description `true`, in place of `Discord-User-Id`, to see and change everything.
                 * @example true
                 */
                "Game-Master"?: string;
            };
            path: {
                /** @example 1 */
                id: number;
                /** @example 13 */
                dialogId: number;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "status": "not_available"
                 *     }
                 */
                "application/json": {
                    /** @example 1 */
                    speakerId?: number;
                    /** @description Null for whichever player comes first. */
                    listenerId?: number | null;
                    /** @example Mind the third step. */
                    content?: string;
                    /**
                     * @description `available` unless given.
                     * @enum {string}
                     */
                    status?: "available" | "not_available" | "used";
                    unlocks?: {
                        events?: number[];
                        dialogs?: number[];
                    };
                    /** @description Only while all of these flags are set. */
                    when?: string[];
                    /** @description Only while none of these flags is set. */
                    unless?: string[];
                    /** @description The flags that it sets. */
                    sets?: string[];
                    /** @description The answers, of which the party gives one. */
                    choices?: {
                        label: string;
                        /** @description Only while all of these flags are set. */
                        when?: string[];
                        /** @description Only while none of these flags is set. */
                        unless?: string[];
                        /** @description Only a character who can pay this has the choice. */
                        price?: {
                            /** @default 0 */
                            money?: number;
                            /** @default [] */
                            pack?: {
                                /** @example 1 */
                                itemId: number;
                                amount: number;
                            }[];
                        };
                        /** @description Passed if a d20 plus the attribute comes to the difficulty. */
                        check?: {
                            /** @enum {string} */
                            attribute: "strength" | "dexterity" | "intelligence" | "charisma" | "perception";
                            difficulty: number;
                        };
                        /** @description What follows, unless a check is failed. */
                        success: {
                            content: string;
                            /** @example 1d8+2 */
                            damage?: string;
                            /** @example 1d8+2 */
                            healing?: string;
                            gives?: {
                                /** @default 0 */
                                money?: number;
                                /** @default [] */
                                pack?: {
                                    /** @example 1 */
                                    itemId: number;
                                    amount: number;
                                }[];
                            };
                            /** @description The flags that it sets. */
                            sets?: string[];
                            /**
                             * @description The speaker's role from now on.
                             * @enum {string}
                             */
                            becomes?: "enemy" | "merchant" | "npc";
                            wins?: boolean;
                        };
                        failure?: {
                            content: string;
                            /** @example 1d8+2 */
                            damage?: string;
                            /** @example 1d8+2 */
                            healing?: string;
                            gives?: {
                                /** @default 0 */
                                money?: number;
                                /** @default [] */
                                pack?: {
                                    /** @example 1 */
                                    itemId: number;
                                    amount: number;
                                }[];
                            };
                            /** @description The flags that it sets. */
                            sets?: string[];
                            /**
                             * @description The speaker's role from now on.
                             * @enum {string}
                             */
                            becomes?: "enemy" | "merchant" | "npc";
                            wins?: boolean;
                        };
                    }[];
                };
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RpgDialog"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`, `token_expired`, `session_ended` */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`, `player_banned`, `game_master_only` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rpg_game_not_found`, `item_not_found`, `entity_not_found`, `event_not_found`, `dialog_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game_changed`, `game_cannot_grow`, `game_too_long`, `scene_too_large` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDominoSets: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["DominoSet"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createDominoSet: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "count": 7
                 *     }
                 */
                "application/json": {
                    /** @description How many to draw. A random number unless given. */
                    count?: number;
                    /** @description The market: 6 for double-six, the default. With `tiles`, their highest half unless given. */
                    maxPips?: number;
                    /**
                     * @description Your own tiles, up to 190: pairs, or text such as `6-1, [1|4], (4, 4)`.
                     * @example 6-1 1-4 4-4
                     */
                    tiles?: string | components["schemas"]["Tile"][];
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DominoSet"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `domino_quota_reached`, `domino_storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDominoSet: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DominoSet"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `set_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    searchDominoSet: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "mode": "longest"
                 *     }
                 */
                "application/json": {
                    /** @enum {string} */
                    mode: "longest" | "all";
                };
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DominoSearch"];
                };
            };
            /** @description `invalid_request`, `malformed_json` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `set_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `body_too_large` */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_json`, `unsupported_encoding` */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `domino_quota_reached`, `domino_storage_full` */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown`, `search_failed` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDominoSearches: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["DominoSearch"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getDominoSearch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DominoSearch"];
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `search_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listDominoChains: {
        parameters: {
            query?: {
                /** @description 50 unless given. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                /** @example 1 */
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        items: components["schemas"]["DominoChain"][];
                        /** @example null */
                        nextCursor: string | null;
                    };
                };
            };
            /** @description `invalid_request` */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `search_not_found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `database_unavailable`, `outcome_unknown`, `search_failed` */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After": number;
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        status: "ok";
                    };
                };
            };
        };
    };
    receiveEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WebhookEvent"];
            };
        };
        responses: {
            /** @description Received. Anything else counts as a failure. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
