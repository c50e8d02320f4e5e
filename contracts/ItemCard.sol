// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Base64} from "@openzeppelin/contracts/utils/Base64.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {Item} from "./SkillRegistry.sol";

/// @title The picture of an item that has no art
/// @notice A daubed 5 by 5 card. The effect or skin slot gives the ink and the pattern, and the
/// rarity gives the frame. It holds no text, so nothing that a registrar types can reach the SVG.
library ItemCard {
    using Strings for uint256;

    function draw(Item memory item) internal pure returns (string memory) {
        string[3] memory frames = ["#8c7b62", "#7fb4d9", "#e8b84a"];
        return
            _picture(
                uint256(keccak256(abi.encode(item.effectType, item.slot))),
                frames[uint8(item.rarity)]
            );
    }

    function emblem() internal pure returns (string memory) {
        return _picture(uint256(keccak256("Parlour")), "#e8b84a");
    }

    function _picture(
        uint256 seed,
        string memory frame
    ) private pure returns (string memory) {
        string memory svg = string.concat(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="500" height="500">'
            '<path d="M0 0h100v100H0z" fill="#14281f"/>'
            '<rect x="8" y="8" width="84" height="84" rx="8" fill="#f4ead2" stroke-width="5" stroke="',
            frame,
            '"/><g fill="hsl(',
            (seed % 360).toString(),
            ',60%,38%)">',
            _daubs(seed >> 128),
            "</g></svg>"
        );
        return
            string.concat(
                "data:image/svg+xml;base64,",
                Base64.encode(bytes(svg))
            );
    }

    /// @dev Mirrored left to right, so that fifteen random bits look like a sign.
    function _daubs(uint256 bits) private pure returns (string memory daubs) {
        uint8[5] memory mirror = [0, 1, 2, 1, 0];
        for (uint256 cell = 0; cell < 25; ++cell) {
            uint256 row = cell / 5;
            uint256 column = cell % 5;
            uint256 radius = 1 + 5 * ((bits >> (row * 3 + mirror[column])) & 1);
            daubs = string.concat(
                daubs,
                '<circle cx="',
                (22 + 14 * column).toString(),
                '" cy="',
                (22 + 14 * row).toString(),
                '" r="',
                radius.toString(),
                '"/>'
            );
        }
    }
}
